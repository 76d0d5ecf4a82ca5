//! A league's files as a ledger that can be edited, and that ledger as files again.
