//! Finding out what went wrong, being told of it, and putting it right.

mod broadcast;
mod expunging;
mod health;
mod operational;
mod replays;
mod verdicts;
