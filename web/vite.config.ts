import { defineConfig } from "vite";
import { VitePWA } from "vite-plugin-pwa";

export default defineConfig({
  // Relative addresses let the page be served from any folder.
  base: "./",
  build: { license: { fileName: "licenses.md" }, modulePreload: false },
  worker: { format: "es" },
  plugins: [
    VitePWA({
      injectRegister: "script-defer",
      workbox: {
        globPatterns: ["**/*.{html,css,js,wasm}"],
        // The league's module is near the usual limit.
        maximumFileSizeToCacheInBytes: 4 * 1024 * 1024,
        // The site's other pages, in this folder or below it, are not scorekeep's to answer for.
        navigateFallback: null,
        // Chat apps add their own parameters to a link.
        ignoreURLParametersMatching: [/.*/],
        // A new release takes over at once. An open page that then lacks a part offers to reload.
        skipWaiting: true,
        clientsClaim: true,
        inlineWorkboxRuntime: true,
      },
      manifest: {
        name: "scorekeep",
        short_name: "scorekeep",
        theme_color: "#14624a",
        background_color: "#f6f3ec",
        icons: [{ src: "icon.svg", sizes: "any", type: "image/svg+xml" }],
      },
    }),
  ],
});
