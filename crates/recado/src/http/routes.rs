//! Routes that can describe themselves. The JSON dialects add routes in no other way, so none can be left out of the
//! OpenAPI document.

use aide::{
    OperationInput, OperationOutput,
    generate::GenContext,
    openapi::{Operation, Response},
    operation::OperationHandler,
};
use axum::{
    Router,
    handler::Handler,
    http::Method,
    routing::{MethodRouter, on},
};
use recado_engine::Engine;

/// What a route says of itself. It holds functions, so that no schema is made until someone asks for the document.
pub struct Description {
    pub method: Method,
    pub path: &'static str,
    pub tag: &'static str,
    pub summary: &'static str,
    pub deprecated: bool,
    pub input: fn(&mut GenContext, &mut Operation),
    pub answers: fn(&mut GenContext, &mut Operation) -> Answers,
}

pub type Answers = Vec<(Option<u16>, Response)>;

pub struct Routes {
    tag: &'static str,
    pub router: Router<Engine>,
    pub descriptions: Vec<Description>,
}

macro_rules! methods {
    ($($name:ident $method:ident),*) => {$(
        pub fn $name<H, I, O, T>(self, path: &'static str, handler: H, summary: &'static str) -> Self
        where
            H: Handler<T, Engine> + OperationHandler<I, O>,
            I: OperationInput,
            O: OperationOutput,
            T: 'static,
        {
            let (tag, input, answers) = (self.tag, I::operation_input, O::inferred_responses);
            self.add(handler, Description { method: Method::$method, path, tag, summary, deprecated: false, input, answers })
        }
    )*};
}

impl Routes {
    /// `tag` is the heading under which the document lists them.
    pub fn of(tag: &'static str) -> Self {
        Self { tag, router: Router::new(), descriptions: Vec::new() }
    }

    methods!(get GET, post POST, put PUT, patch PATCH, delete DELETE);

    fn add<T: 'static>(mut self, handler: impl Handler<T, Engine>, description: Description) -> Self {
        let method = description.method.clone().try_into().expect("it is one of the five above");
        self.router = self.router.route(description.path, on(method, handler));
        self.descriptions.push(description);
        self
    }

    /// Marks the route that was added last.
    pub fn deprecated(mut self) -> Self {
        self.descriptions.last_mut().expect("it follows a route").deprecated = true;
        self
    }

    /// A router that serves the one route described here by `service`, at its full path.
    pub fn served_by(self, prefix: &str, service: MethodRouter) -> Router {
        Router::new().route(&format!("{prefix}{}", self.descriptions[0].path), service)
    }

    pub fn merge(mut self, other: Self) -> Self {
        self.router = self.router.merge(other.router);
        self.descriptions.extend(other.descriptions);
        self
    }
}
