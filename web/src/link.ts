// A screen as an address: `#riichi?hand=123m&v=1`. The version is last, so a cut link is noticed.

import * as v from "valibot";

export type Fields = [name: string, value: string][];

const VERSION = "1";
/** A link to a saved thing is one of version 1, with two more fields. */
const WITH_IDENTITY = /\bid=([^&]+)&from=([^&]+)&v=2$/;
const LONGEST_LINK = 200_000;

/** Browsers slow down over a very long address, and then refuse it. */
export function isTooLong(link: string): boolean {
  return link.length > LONGEST_LINK;
}

export function writeLink(tab: string, fields: Fields): string {
  const query = new URLSearchParams([...fields, ["v", VERSION]]).toString();
  return `#${tab}?${query.replace(/%2F|%2C/g, decodeURIComponent)}`;
}

/** Which saved thing a link shows, and its lineage. */
export interface Identity {
  id: string;
  from: string;
}

export function withIdentity(link: string, { id, from }: Identity): string {
  return link.replace(/v=1$/, () => `id=${encodeURIComponent(id)}&from=${from}&v=2`);
}

/** The link as one of version 1, and its identity if it has one. Throws if that is damaged. */
export function splitIdentity(link: string): [link: string, identity?: Identity] {
  const found = WITH_IDENTITY.exec(link);
  if (!found) return [link];
  const fields = new URLSearchParams(found[0]);
  const id = fields.get("id")!;
  if (!/^[\w-]{1,80}$/.test(id)) throw new Error("its “id” is garbled");
  return [`${link.slice(0, found.index)}v=${VERSION}`, { id, from: fields.get("from")! }];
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
