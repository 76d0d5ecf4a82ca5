// How any screen asks its WebAssembly module a question, and gets a value or a fault.

import type { Fault } from "./generated/bowling";

export type Reply<T> = { value: T; fault?: never } | { value?: never; fault: Fault };

/** A question as a module exports it, from JSON to JSON. */
export type Ask = (request: string) => string;

/** JSON can't carry half of a surrogate pair to Rust. */
function wellFormed(_key: string, value: unknown): unknown {
  return typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value;
}

export function question<Q, A>(ask: Ask): (request: Q) => Reply<A> {
  return (request) => JSON.parse(ask(JSON.stringify(request, wellFormed))) as Reply<A>;
}

/** An answer that never changes, asked for when it is first needed. */
export function constant<A>(ask: Ask): () => A {
  let answer: A | undefined;
  return () => (answer ??= sure(question<null, A>(ask)(null)));
}

/** The answer to a request that is known to be good, or whose caller catches the error. */
export function sure<T>(reply: Reply<T>): T {
  if (reply.fault) throw new Error(reply.fault.message);
  return reply.value;
}
