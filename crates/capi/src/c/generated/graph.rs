//! Generated from crates/capi/src/api by `cargo xtask bindings`.

use super::*;

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_free(handle: *mut api::graph::Graph) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_ranking_free(handle: *mut api::graph::Ranking) {
    unsafe { free(handle) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_components_free(handle: *mut api::graph::Components) {
    unsafe { free(handle) }
}

impl Options for api::graph::EdgeOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<i32, _>("direction", &mut self.direction)?;
            fields.read::<i32, _>("weights", &mut self.weights)
        }
    }
}

impl Options for api::graph::PagerankOptions {
    unsafe fn read(&mut self, fields: &mut Fields) -> Result<()> {
        unsafe {
            fields.read::<f64, _>("damping", &mut self.damping)?;
            fields.read::<f64, _>("tolerance", &mut self.tolerance)?;
            fields.read::<usize, _>("max_iterations", &mut self.max_iterations)?;
            fields
                .read::<*const api::core::Array, _>("personalization", &mut self.personalization)?;
            fields.read::<*const api::core::Array, _>("dangling", &mut self.dangling)?;
            fields.read::<*const api::core::Array, _>("start", &mut self.start)
        }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_pagerank(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    options: RawOptions,
    result: *mut Owned<api::graph::Ranking>,
) -> Status {
    call("pagerank", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let options: api::graph::PagerankOptions = FromC::from_c("options", options)?;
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
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_bfs(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    source: usize,
    distances: *mut Owned<api::core::Array>,
    predecessors: *mut Owned<api::core::Array>,
) -> Status {
    call("bfs", || unsafe {
        let distances = Out::new("distances", distances)?;
        let predecessors = Out::new("predecessors", predecessors)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let source: usize = FromC::from_c("source", source)?;
        let value = api::graph::bfs(&stream, &graph, source)?;
        distances.put(value.distances);
        predecessors.put(value.predecessors);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_shortest_paths(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    source: usize,
    distances: *mut Owned<api::core::Array>,
    predecessors: *mut Owned<api::core::Array>,
) -> Status {
    call("shortest_paths", || unsafe {
        let distances = Out::new("distances", distances)?;
        let predecessors = Out::new("predecessors", predecessors)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let source: usize = FromC::from_c("source", source)?;
        let value = api::graph::shortest_paths(&stream, &graph, source)?;
        distances.put(value.distances);
        predecessors.put(value.predecessors);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_widest_paths(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    source: usize,
    widths: *mut Owned<api::core::Array>,
    predecessors: *mut Owned<api::core::Array>,
) -> Status {
    call("widest_paths", || unsafe {
        let widths = Out::new("widths", widths)?;
        let predecessors = Out::new("predecessors", predecessors)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let source: usize = FromC::from_c("source", source)?;
        let value = api::graph::widest_paths(&stream, &graph, source)?;
        widths.put(value.widths);
        predecessors.put(value.predecessors);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_connected_components(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    result: *mut Owned<api::graph::Components>,
) -> Status {
    call("connected_components", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::connected_components(&stream, &graph)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_triangle_count(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    result: *mut usize,
) -> Status {
    call("triangle_count", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::triangle_count(&stream, &graph)?;
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_subgraph_by_vertices(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    vertices: *const api::core::Array,
    result: *mut Owned<api::graph::Graph>,
) -> Status {
    call("subgraph_by_vertices", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let vertices: &api::core::Array = FromC::from_c("vertices", vertices)?;
        let claimed = claim(&[("vertices", &vertices)], &[])?;
        let value = api::graph::subgraph_by_vertices(&stream, &graph, &vertices)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_subgraph_by_edges(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    kept: *const api::core::Array,
    graph_result: *mut Owned<api::graph::Graph>,
    vertices: *mut Owned<api::core::Array>,
) -> Status {
    call("subgraph_by_edges", || unsafe {
        let graph_result = Out::new("graph_result", graph_result)?;
        let vertices = Out::new("vertices", vertices)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let kept: &api::core::Array = FromC::from_c("kept", kept)?;
        let claimed = claim(&[("kept", &kept)], &[])?;
        let value = api::graph::subgraph_by_edges(&stream, &graph, &kept)?;
        drop(claimed);
        graph_result.put(value.graph);
        vertices.put(value.vertices);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_components_labels(
    components: *const api::graph::Components,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("labels", || unsafe {
        let result = Out::new("result", result)?;
        let components: &api::graph::Components = FromC::from_c("components", components)?;
        let value = api::graph::Components::labels(&components);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_components_count(
    components: *const api::graph::Components,
    result: *mut usize,
) -> Status {
    call("count", || unsafe {
        let result = Out::new("result", result)?;
        let components: &api::graph::Components = FromC::from_c("components", components)?;
        let value = api::graph::Components::count(&components);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_new(
    stream: *const api::core::Stream,
    matrix: *const api::sparse::Matrix,
    options: RawOptions,
    result: *mut Owned<api::graph::Graph>,
) -> Status {
    call("Graph.new", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let matrix: &api::sparse::Matrix = FromC::from_c("matrix", matrix)?;
        let options: api::graph::EdgeOptions = FromC::from_c("options", options)?;
        let claimed = claim(&[("matrix", &matrix)], &[])?;
        let value = api::graph::Graph::new(&stream, &matrix, &options)?;
        drop(claimed);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_matrix(
    stream: *const api::core::Stream,
    graph: *const api::graph::Graph,
    result: *mut Owned<api::sparse::Matrix>,
) -> Status {
    call("matrix", || unsafe {
        let result = Out::new("result", result)?;
        let stream: &api::core::Stream = FromC::from_c("stream", stream)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::Graph::matrix(&graph, &stream)?;
        result.put(value.0);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_vertex_count(
    graph: *const api::graph::Graph,
    result: *mut usize,
) -> Status {
    call("vertex_count", || unsafe {
        let result = Out::new("result", result)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::Graph::vertex_count(&graph);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_direction(
    graph: *const api::graph::Graph,
    result: *mut Code,
) -> Status {
    call("direction", || unsafe {
        let result = Out::new("result", result)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::Graph::direction(&graph);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_dtype(
    graph: *const api::graph::Graph,
    result: *mut Code,
) -> Status {
    call("dtype", || unsafe {
        let result = Out::new("result", result)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::Graph::dtype(&graph);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_index_dtype(
    graph: *const api::graph::Graph,
    result: *mut Code,
) -> Status {
    call("index_dtype", || unsafe {
        let result = Out::new("result", result)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::Graph::index_dtype(&graph);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_graph_device(
    graph: *const api::graph::Graph,
    result: *mut Owned<api::core::Device>,
) -> Status {
    call("device", || unsafe {
        let result = Out::new("result", result)?;
        let graph: &api::graph::Graph = FromC::from_c("graph", graph)?;
        let value = api::graph::Graph::device(&graph);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_ranking_ranks(
    ranking: *const api::graph::Ranking,
    result: *mut Owned<api::core::Array>,
) -> Status {
    call("ranks", || unsafe {
        let result = Out::new("result", result)?;
        let ranking: &api::graph::Ranking = FromC::from_c("ranking", ranking)?;
        let value = api::graph::Ranking::ranks(&ranking);
        result.put(value);
        Ok(())
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn cupola_graph_ranking_iterations(
    ranking: *const api::graph::Ranking,
    result: *mut usize,
) -> Status {
    call("iterations", || unsafe {
        let result = Out::new("result", result)?;
        let ranking: &api::graph::Ranking = FromC::from_c("ranking", ranking)?;
        let value = api::graph::Ranking::iterations(&ranking);
        result.put(value);
        Ok(())
    })
}
