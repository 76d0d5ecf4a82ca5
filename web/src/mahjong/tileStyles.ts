// Importing this styles the tiles and the mahjong screens.

import { tileStyles } from "./faces";
import "../styles/mahjong.css";

document.head.appendChild(document.createElement("style")).textContent = tileStyles();
