use maud::{Markup, Render, html};

/// A line drawing on a grid of sixteen. It is decoration: words always go with it.
#[derive(Clone, Copy)]
pub struct Icon(&'static str);

impl Icon {
    pub const ALERT: Self = Self("M8 2.2l6.3 11.3H1.7zM8 6.5v3.2M8 11.7v.01");
    pub const APPS: Self = Self("M2.5 2.5h4.2v4.2H2.5zM9.3 2.5h4.2v4.2H9.3zM2.5 9.3h4.2v4.2H2.5zM9.3 9.3h4.2v4.2H9.3z");
    pub const BACK: Self = Self("M10 3.5L5.5 8l4.5 4.5");
    pub const BOLT: Self = Self("M9 1.5L3 9h4.5L7 14.5 13 7H8.5z");
    pub const BOOK: Self =
        Self("M8 4c-1.5-1.3-3.7-1.5-6-1v9.5c2.3-.5 4.5-.3 6 1 1.5-1.3 3.7-1.5 6-1V3c-2.3-.5-4.5-.3-6 1v9.5");
    pub const CHART: Self = Self("M2 2v12h12M5.5 11V8M8.8 11V4.5M12 11V6.5");
    pub const CHECK: Self = Self("M3.2 8.5l3.2 3.2 6.4-7");
    pub const CLOCK: Self = Self("M8 2a6 6 0 100 12A6 6 0 008 2zM8 4.8V8l2.2 1.5");
    pub const CODE: Self = Self("M5 4.5L1.5 8 5 11.5M11 4.5L14.5 8 11 11.5M9 3L7 13");
    pub const COPY: Self = Self("M5.5 5.5h8v8h-8zM10.5 5.5v-3h-8v8h3");
    pub const CROSS: Self = Self("M4.2 4.2l7.6 7.6M11.8 4.2l-7.6 7.6");
    pub const FILE: Self = Self("M3.5 1.8H9l3.5 3.5v8.9h-9zM9 1.8v3.5h3.5M6 8.5h4M6 11h4");
    pub const KEY: Self = Self("M5 8a3 3 0 100 6 3 3 0 000-6zM7.2 8.8L13.5 2.5M11.3 4.7l2 2");
    pub const PAUSE: Self = Self("M5.8 3.5v9M10.2 3.5v9");
    pub const PEOPLE: Self = Self(
        "M6 2.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5zM1.5 13.5c0-4.7 9-4.7 9 0\
         M11 2.8a2.5 2.5 0 010 4.4M12.5 10.3c1.2.6 2 1.7 2 3.2",
    );
    pub const PLUS: Self = Self("M8 3v10M3 8h10");
    pub const REPLAY: Self = Self("M13.2 9.5A5.4 5.4 0 1112.5 5M13 2v3.5H9.5");
    pub const SEARCH: Self = Self("M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.3 10.3L14 14");
    pub const SEND: Self = Self("M14 2L1.8 6.6l5.1 2.5 2.5 5.1zM14 2L6.9 9.1");
    pub const SLIDERS: Self = Self("M2 5h12M2 11h12M5.5 3v4M10.5 9v4");
    pub const SWITCH: Self = Self("M5 6l3-3 3 3M5 10l3 3 3-3");
}

impl Render for Icon {
    fn render(&self) -> Markup {
        html! { svg.icon viewBox="0 0 16 16" aria-hidden="true" { path d=(self.0) {} } }
    }
}
