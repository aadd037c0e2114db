//! The verbs, each with what it takes and the function that answers it.
//!
//! Each is an export of its own, so that a command compiles only its own decoders.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use crate::api::facts::Source;
use crate::api::{
    Act, Answer, Call, ChecksOutcome, ChecksRequest, EditRequest, EmptyRequest, ExplainRequest,
    ListRequest, LocateRequest, MergeRequest, Outcome, ProjectFiles, ResolveRequest, Stop, Write,
    config,
};
use crate::engine;
use crate::workflow::plan::answers::{
    AgentsRequest, PlanFolder, PlanLocateRequest, PlanNameRequest,
};
use crate::workflow::review::functions::{self as review, DeltaQuery, EscalateQuery, SelectQuery};
use crate::workflow::task_loop::verbs::{
    self as task_loop, ConcludeRequest, LoopLocateRequest, OrderRequest, StatsRequest, TasksRequest,
};
use crate::workflow::{Context, plan, progress};

/// One round of a verb. It fails only if the call itself is malformed.
pub type Verb = fn(Call) -> serde_json::Result<Outcome>;

macro_rules! verbs {
    ($($name:ident($request:ty) $(on $file:expr)? => $answer:expr;)*) => {
        pub const VERBS: &[(&str, Verb)] = &[$((stringify!($name), $name),)*];

        $(fn $name(call: Call) -> serde_json::Result<Outcome> {
            let call = decode::<$request>(call)?;
            $(let call = without_config_if_edited(call, $file);)?
            run(call, |request, cx| $answer(request, cx))
        })*

        #[cfg(all(target_arch = "wasm32", not(feature = "component")))]
        mod exports {
            use wasm_bindgen::prelude::*;

            $(#[wasm_bindgen]
            pub fn $name(call: JsValue) -> Result<JsValue, js_sys::Error> {
                crate::boundary::javascript::converse(super::$name, call)
            })*
        }

        /// Each verb's name, with the TypeScript type of its request.
        #[cfg(test)]
        pub fn requests() -> Vec<(&'static str, String)> {
            vec![$((stringify!($name), <$request as ts_rs::TS>::name(&ts_rs::Config::new())),)*]
        }
    };
}

verbs! {
    show(Option<Source>) => engine::show_named_or_current;
    init(Write) => engine::init;
    set(Write) => engine::set;
    decide(Write) => engine::decide;
    checks_order(ChecksRequest) => engine::order_checks;
    checks_conclude(ChecksOutcome) => engine::conclude_checks;
    validate(Vec<ProjectFiles>) => engine::validate;
    inspect(Vec<ProjectFiles>) => engine::inspect;
    list(ListRequest) => engine::list;
    overview(EmptyRequest) => engine::overview;
    check_edit(EditRequest) => engine::check_edit;
    hold(Act) => engine::hold;
    merge(MergeRequest) => engine::merge;
    resolve(ResolveRequest) => engine::resolve_conflicts;
    diff(Source) => engine::diff;
    layout(Option<String>) => engine::layout;
    locate(LocateRequest) => engine::locate;
    recognize(Source) => engine::recognize;
    diagnose(Source) on |file: &Source| &file.path => engine::diagnose;
    explain(ExplainRequest) on |request: &ExplainRequest| &request.record.path => engine::explain;

    files(Source) => progress::verbs::files;

    plan_list(PlanFolder) => plan::verbs::list;
    plan_locate(PlanLocateRequest) => plan::verbs::locate;
    plan_name(PlanNameRequest) => plan::verbs::name;
    plan_ready(Source) => plan::verbs::ready;
    plan_agents(AgentsRequest) => plan::verbs::agents;
    plan_status(Source) => plan::verbs::status;

    select(SelectQuery) => review::select;
    escalate(EscalateQuery) => review::escalate;
    delta(DeltaQuery) => review::merge_delta;

    loop_locate(LoopLocateRequest) => task_loop::locate;
    loop_tasks(TasksRequest) => task_loop::tasks;
    loop_stats(StatsRequest) => task_loop::stats;
    loop_history(EmptyRequest) => task_loop::history;
    loop_chronicle(Source) => task_loop::chronicle;
    loop_order(OrderRequest) => task_loop::order;
    loop_conclude(ConcludeRequest) => task_loop::conclude;
}

fn decode<Request: DeserializeOwned>(call: Call) -> serde_json::Result<Call<Request>> {
    let Call { request, options, facts } = call;
    Ok(Call { request: serde_json::from_value(request)?, options, facts })
}

/// While the configuration is being edited, its faults are the answer, and no reason to fail.
fn without_config_if_edited<Request>(
    mut call: Call<Request>,
    path_of: fn(&Request) -> &String,
) -> Call<Request> {
    if path_of(&call.request) == config::FILE {
        call.options.config = None;
    }
    call
}

fn run<Request, A: Answer>(
    Call { request, options, facts }: Call<Request>,
    verb: impl FnOnce(&Request, &Context) -> Result<A, Stop>,
) -> serde_json::Result<Outcome> {
    match engine::round(&options, facts, |cx| verb(&request, cx)) {
        Outcome::Answer(Ok(answer)) => encode(answer),
        Outcome::Answer(Err(failure)) => encode(failure),
        Outcome::Questions(questions) => Ok(Outcome::Questions(questions)),
    }
}

fn encode(answer: impl Serialize) -> serde_json::Result<Outcome<Value>> {
    serde_json::to_value(answer).map(Outcome::Answer)
}
