// The user's house rules, which are kept apart from every screen and every link.

import type { Forms } from "../forms";
import { recall } from "../keeping/storage";

export const HOUSE_RULES_KEY = "house-rules";
/** In a screen's `rules`, this stands for the user's house rules, as they are at the time. */
export const OWN_RULES = "house";

type Form = Forms["riichi"];

function ownRules(): string {
  return recall(HOUSE_RULES_KEY) ?? "";
}

/** Whether the screen has house rules that came with a link, and are not the user's own. */
export function hasLinkedRules({ house }: Form): boolean {
  return house.trim() !== "" && house.trim() !== ownRules().trim();
}

/** The screen with its house rules written out, as the engine and other people need them. */
export function withRulesWritten(form: Form): Form {
  if (form.rules !== OWN_RULES) return form;
  return { ...form, rules: "tenhou", house: form.house || ownRules() };
}

/** The rules that the user chose, without any that a link brought. */
export function chosenRules(form: Form): Pick<Form, "rules" | "house"> {
  const areOwn = form.house.trim() !== "" && !hasLinkedRules(form);
  return { rules: areOwn ? OWN_RULES : form.rules, house: "" };
}

/** A link's hand as the user keeps it. Its rules last for that hand, and then theirs come back. */
export function keptWithOwnRules(visited: Form, own: Form): Form {
  const { rules } = chosenRules(own);
  if (visited.house.trim()) return { ...visited, rules };
  if (rules !== OWN_RULES || visited.rules === OWN_RULES) return visited;
  return { ...visited, rules, house: `base = ${JSON.stringify(visited.rules)}` };
}
