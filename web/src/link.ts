// A screen as an address: `#riichi?hand=123m&v=1`. The version is last, so a cut link is noticed.

import * as v from "valibot";

export type Fields = [name: string, value: string][];

const VERSION = "1";
const LONGEST_LINK = 200_000;

/** Browsers slow down over a very long address, and then refuse it. */
export function isTooLong(link: string): boolean {
  return link.length > LONGEST_LINK;
}

export function writeLink(tab: string, fields: Fields): string {
  const query = new URLSearchParams([...fields, ["v", VERSION]]).toString();
  return `#${tab}?${query.replace(/%2F|%2C/g, decodeURIComponent)}`;
}

export function tabOf(link: string): string {
  return link.split("?", 1)[0]!.slice(1);
}

/** Null for a link that only names its tab. Throws if it is damaged, or is not of `tab`. */
export function fieldsOf(tab: string, link: string): Fields | null {
  if (tabOf(link) !== tab) throw new Error("it names no screen of this page");
  if (!link.includes("?")) return null;
  const query = link.slice(link.indexOf("?") + 1);
  try {
    decodeURIComponent(query);
  } catch {
    throw new Error("some of its characters are garbled");
  }
  const fields = [...new URLSearchParams(query)];
  const [name, version] = fields.pop() ?? [];
  if (name !== "v" || !version) throw new Error("its end is cut off");
  if (version === VERSION) return fields;
  throw new Error(/^\d+$/.test(version) ? "it is from a newer scorekeep" : "its end is garbled");
}

/** Throws an error that names the field at fault. */
export function checked<S extends v.GenericSchema>(schema: S, input: unknown): v.InferOutput<S> {
  const result = v.safeParse(schema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new Error("it holds something else");
  if (issue.expected === "never") throw new Error(`it has an unknown part, “${field}”`);
  if (issue.input === undefined) throw new Error(`its “${field}” is missing`);
  throw new Error(`its “${field}” can't be ${issue.received}`);
}

export function causeOf(error: unknown): string {
  const cause = error instanceof Error ? error.message : String(error);
  return cause.replace(/`(.*?)`/g, "“$1”");
}
