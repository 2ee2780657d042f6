//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

pub(super) fn methods(class: &str) -> Option<Vec<Method>> {
    Some(match class {
"graph" => vec![(c"pagerank", c"(Lcupola/Stream;Lcupola/Graph;Lcupola/Graph$PagerankOptions;)Lcupola/Graph$Ranking;", cupola_graph_pagerank as _), (c"bfs", c"(Lcupola/Stream;Lcupola/Graph;J)Lcupola/Graph$Paths;", cupola_graph_bfs as _), (c"shortestPaths", c"(Lcupola/Stream;Lcupola/Graph;J)Lcupola/Graph$Paths;", cupola_graph_shortest_paths as _), (c"widestPaths", c"(Lcupola/Stream;Lcupola/Graph;J)Lcupola/Graph$WidestPaths;", cupola_graph_widest_paths as _), (c"connectedComponents", c"(Lcupola/Stream;Lcupola/Graph;)Lcupola/Graph$Components;", cupola_graph_connected_components as _), (c"triangleCount", c"(Lcupola/Stream;Lcupola/Graph;)J", cupola_graph_triangle_count as _), (c"subgraphByVertices", c"(Lcupola/Stream;Lcupola/Graph;Lcupola/Array;)Lcupola/Graph;", cupola_graph_subgraph_by_vertices as _), (c"subgraphByEdges", c"(Lcupola/Stream;Lcupola/Graph;Lcupola/Array;)Lcupola/Graph$Subgraph;", cupola_graph_subgraph_by_edges as _)],
"Graph" => vec![(c"create", c"(Lcupola/Stream;Lcupola/Sparse$Matrix;Lcupola/Graph$EdgeOptions;)Lcupola/Graph;", cupola_graph_graph_new as _), (c"matrix", c"(Lcupola/Stream;)Lcupola/Sparse$Csr;", cupola_graph_graph_matrix as _), (c"vertexCount", c"()J", cupola_graph_graph_vertex_count as _), (c"direction", c"()Lcupola/Graph$Direction;", cupola_graph_graph_direction as _), (c"dtype", c"()Lcupola/DType;", cupola_graph_graph_dtype as _), (c"indexDtype", c"()Lcupola/DType;", cupola_graph_graph_index_dtype as _), (c"device", c"()Lcupola/Device;", cupola_graph_graph_device as _)],
"Ranking" => vec![(c"ranks", c"()Lcupola/Array;", cupola_graph_ranking_ranks as _), (c"iterations", c"()J", cupola_graph_ranking_iterations as _)],
"Components" => vec![(c"labels", c"()Lcupola/Array;", cupola_graph_components_labels as _), (c"count", c"()J", cupola_graph_components_count as _)],
_ => return None,
})
}

impl FromObject for api::graph::Direction {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::graph::Direction {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Graph$Direction", self)
    }
}

impl FromObject for api::graph::Weights {
    unsafe fn from_object(env: Env, name: &str, object: jobject) -> Result<Self> {
        unsafe { choice(env, name, object) }
    }
}

impl IntoJava for api::graph::Weights {
    fn into_java(self, env: Env) -> Result<jvalue> {
        constant(env, c"cupola/Graph$Weights", self)
    }
}

impl IntoJava for api::graph::Graph {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Graph", self)
    }
}

impl IntoJava for api::graph::Ranking {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Graph$Ranking", self)
    }
}

impl IntoJava for api::graph::Components {
    fn into_java(self, env: Env) -> Result<jvalue> {
        handle(env, c"cupola/Graph$Components", self)
    }
}

impl FromObject for api::graph::EdgeOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("direction", &mut options.direction)?;
            fields.read("weights", &mut options.weights)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl FromObject for api::graph::PagerankOptions {
    unsafe fn from_object(env: Env, _: &str, object: jobject) -> Result<Self> {
        unsafe {
            let (mut options, mut fields) = (Self::default(), Fields::of(env, object)?);
            fields.read("damping", &mut options.damping)?;
            fields.read("tolerance", &mut options.tolerance)?;
            fields.read("max_iterations", &mut options.max_iterations)?;
            fields.read("personalization", &mut options.personalization)?;
            fields.read("dangling", &mut options.dangling)?;
            fields.read("start", &mut options.start)?;
            Ok(options)
        }
    }

    fn from_null(_: &str) -> Result<Self> {
        Ok(Self::default())
    }
}

impl IntoJava for api::graph::Paths {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.distances.into_java(env)?, self.predecessors.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Graph$Paths", c"(Lcupola/Array;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

impl IntoJava for api::graph::WidestPaths {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.widths.into_java(env)?, self.predecessors.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(
                    c"cupola/Graph$WidestPaths",
                    c"(Lcupola/Array;Lcupola/Array;)V",
                    &fields,
                )
            }?,
        })
    }
}

impl IntoJava for api::graph::Subgraph {
    fn into_java(self, env: Env) -> Result<jvalue> {
        let fields = [self.graph.into_java(env)?, self.vertices.into_java(env)?];
        Ok(jvalue {
            l: unsafe {
                env.construct(c"cupola/Graph$Subgraph", c"(Lcupola/Graph;Lcupola/Array;)V", &fields)
            }?,
        })
    }
}

unsafe extern "system" fn cupola_graph_pagerank(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "pagerank", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let options: api::graph::PagerankOptions =
                FromJava::from_java(env, "options", options)?;
            let claimed = claim(
                &[
                    ("personalization", &options.personalization),
                    ("dangling", &options.dangling),
                    ("start", &options.start),
                ],
                &[],
            )?;
            let value = api::graph::pagerank(&stream, &graph, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_bfs(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
    source: i64,
) -> jobject {
    unsafe {
        call(env, "bfs", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let source: usize = FromJava::from_java(env, "source", source)?;
            let value = api::graph::bfs(&stream, &graph, source)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_shortest_paths(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
    source: i64,
) -> jobject {
    unsafe {
        call(env, "shortest_paths", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let source: usize = FromJava::from_java(env, "source", source)?;
            let value = api::graph::shortest_paths(&stream, &graph, source)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_widest_paths(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
    source: i64,
) -> jobject {
    unsafe {
        call(env, "widest_paths", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let source: usize = FromJava::from_java(env, "source", source)?;
            let value = api::graph::widest_paths(&stream, &graph, source)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_connected_components(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
) -> jobject {
    unsafe {
        call(env, "connected_components", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::connected_components(&stream, &graph)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_triangle_count(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
) -> i64 {
    unsafe {
        call(env, "triangle_count", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::triangle_count(&stream, &graph)?;
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_graph_subgraph_by_vertices(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
    vertices: jobject,
) -> jobject {
    unsafe {
        call(env, "subgraph_by_vertices", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let vertices: Arc<api::core::Array> = FromJava::from_java(env, "vertices", vertices)?;
            let claimed = claim(&[("vertices", &vertices)], &[])?;
            let value = api::graph::subgraph_by_vertices(&stream, &graph, &vertices)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_subgraph_by_edges(
    env: Env,
    _: jobject,
    stream: jobject,
    graph: jobject,
    kept: jobject,
) -> jobject {
    unsafe {
        call(env, "subgraph_by_edges", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let kept: Arc<api::core::Array> = FromJava::from_java(env, "kept", kept)?;
            let claimed = claim(&[("kept", &kept)], &[])?;
            let value = api::graph::subgraph_by_edges(&stream, &graph, &kept)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_components_labels(env: Env, components: jobject) -> jobject {
    unsafe {
        call(env, "labels", || {
            let components: Arc<api::graph::Components> =
                FromJava::from_java(env, "components", components)?;
            let value = api::graph::Components::labels(&components);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_components_count(env: Env, components: jobject) -> i64 {
    unsafe {
        call(env, "count", || {
            let components: Arc<api::graph::Components> =
                FromJava::from_java(env, "components", components)?;
            let value = api::graph::Components::count(&components);
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_graph_graph_new(
    env: Env,
    _: jobject,
    stream: jobject,
    matrix: jobject,
    options: jobject,
) -> jobject {
    unsafe {
        call(env, "Graph.new", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let matrix: Arc<api::sparse::Matrix> = FromJava::from_java(env, "matrix", matrix)?;
            let options: api::graph::EdgeOptions = FromJava::from_java(env, "options", options)?;
            let claimed = claim(&[("matrix", &matrix)], &[])?;
            let value = api::graph::Graph::new(&stream, &matrix, &options)?;
            drop(claimed);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_graph_matrix(
    env: Env,
    graph: jobject,
    stream: jobject,
) -> jobject {
    unsafe {
        call(env, "matrix", || {
            let stream: Arc<api::core::Stream> = FromJava::from_java(env, "stream", stream)?;
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::Graph::matrix(&graph, &stream)?;
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_graph_vertex_count(env: Env, graph: jobject) -> i64 {
    unsafe {
        call(env, "vertex_count", || {
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::Graph::vertex_count(&graph);
            value.into_java(env)
        })
        .j
    }
}

unsafe extern "system" fn cupola_graph_graph_direction(env: Env, graph: jobject) -> jobject {
    unsafe {
        call(env, "direction", || {
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::Graph::direction(&graph);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_graph_dtype(env: Env, graph: jobject) -> jobject {
    unsafe {
        call(env, "dtype", || {
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::Graph::dtype(&graph);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_graph_index_dtype(env: Env, graph: jobject) -> jobject {
    unsafe {
        call(env, "index_dtype", || {
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::Graph::index_dtype(&graph);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_graph_device(env: Env, graph: jobject) -> jobject {
    unsafe {
        call(env, "device", || {
            let graph: Arc<api::graph::Graph> = FromJava::from_java(env, "graph", graph)?;
            let value = api::graph::Graph::device(&graph);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_ranking_ranks(env: Env, ranking: jobject) -> jobject {
    unsafe {
        call(env, "ranks", || {
            let ranking: Arc<api::graph::Ranking> = FromJava::from_java(env, "ranking", ranking)?;
            let value = api::graph::Ranking::ranks(&ranking);
            value.into_java(env)
        })
        .l
    }
}

unsafe extern "system" fn cupola_graph_ranking_iterations(env: Env, ranking: jobject) -> i64 {
    unsafe {
        call(env, "iterations", || {
            let ranking: Arc<api::graph::Ranking> = FromJava::from_java(env, "ranking", ranking)?;
            let value = api::graph::Ranking::iterations(&ranking);
            value.into_java(env)
        })
        .j
    }
}
