//! The HTTP client that makes attempts, and the guard that decides where it may connect.
