import static cupola.ErrorKind.NOT_CONVERGED;
import static cupola.ErrorKind.SINGULAR;
import static org.junit.Assert.assertArrayEquals;
import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertFalse;
import static org.junit.Assert.assertNotEquals;
import static org.junit.Assert.assertNull;
import static org.junit.Assert.assertTrue;

import cupola.Array;
import cupola.AxisOptions;
import cupola.Blas;
import cupola.DType;
import cupola.Diagonal;
import cupola.Dnn;
import cupola.Fft;
import cupola.Graph;
import cupola.Neighbors;
import cupola.Rand;
import cupola.Solver;
import cupola.Sparse;
import cupola.Triangle;
import java.util.Arrays;
import org.junit.Test;

/** Each library, with its options, choices, handles and records. */
public final class LibrariesTest extends Fixture {
    @Test
    public void blas() {
        Array a = matrix(1, 2, 3, 4);
        holds(Blas.matmul(stream, a, a.transpose()), 5, 11, 11, 25);
        Array c = matrix(1, 1, 1, 1);
        Blas.gemm(stream, 2, a, a, -1.0, c);
        holds(c, 13, 19, 29, 43);
        Array x = vector(1, 11);
        Blas.trsv(stream, Triangle.LOWER, Diagonal.STORED, a, x);
        holds(x, 1, 2);
        Blas.trmv(stream, Triangle.UPPER, Diagonal.UNIT, a, x);
        holds(x, 5, 2);
    }

    @Test
    public void blasPlans() {
        Blas.MatmulOptions relu = new Blas.MatmulOptions().activation(Blas.Activation.RELU);
        Blas.MatmulPlan plan = Blas.MatmulPlan.create(DType.F32, relu);
        Array a = matrix(1, 2, 3, 4);
        holds(plan.run(stream, a, a), 7, 10, 15, 22);
        holds(plan.run(stream, a, a, vector(-10, 1)), 0, 11, 5, 23);
    }

    @Test
    public void fft() {
        Array x = vector(1, 2, 3, 4);
        holds(Fft.rfft(stream, x), 10, 0, -2, 2, -2, 0);
        Array odd = Fft.rfft(stream, vector(1, 2, 3, 4, 5));
        holds(Fft.irfft(stream, odd, new Fft.FftOptions().n(5)), 1, 2, 3, 4, 5);
        Fft.FftOptions columns = new Fft.FftOptions().axis(0).norm(Fft.Norm.FORWARD);
        holds(Fft.rfft(stream, x.reshape(2, 2), columns), 2, 0, 3, 0, -1, 0, -1, 0);
        Fft.ConvolveOptions valid = new Fft.ConvolveOptions().mode(Fft.Mode.VALID);
        holds(Fft.convolve(stream, x, vector(1, 1), valid), 3, 5, 7);
        holds(Fft.fftfreq(stream, 4, new Fft.FrequencyOptions().spacing(0.5)), 0, 0.5, -1, -0.5);
        assertEquals(1024, Fft.nextFastRealLen(1021));
    }

    @Test
    public void fftPlans() {
        Array x = vector(1, 2, 3, 4);
        Fft.FftPlan plan = Fft.planRfft(stream, dims(4), DType.F32);
        assertArrayEquals(dims(3), plan.outputShape());
        holds(plan.run(stream, x), 10, 0, -2, 2, -2, 0);
        Fft.StftOptions flat =
            new Fft.StftOptions().weights(vector(2, 2)).padding(Fft.Padding.NONE);
        Fft.Stft stft = Fft.Stft.create(stream, 2, 2, DType.F32, flat);
        Array frames = stft.forward(stream, x);
        holds(frames, 6, 0, -2, 0, 14, 0, -2, 0);
        holds(stft.inverse(stream, frames, 3L), 1, 2, 3);
    }

    @Test
    public void rand() {
        // Philox4x32-10's first word for a zero key and counter is 0x6627e8d5.
        holds(Rand.Generator.create(stream, 0).uniform(stream, 0, 1, 1), 0x6627e8d5 / 0x1p32);
        Rand.Generator generator =
            Rand.Generator.create(stream, -1, new Rand.GeneratorOptions().substream(2));
        String state = generator.state(stream);
        mentions(state, "seed=18446744073709551615", "substream=2");
        float[] first = generator.normal(stream, 0, 1, 2, 3).toFloatArray(stream);
        Array again = zeros(2, 3);
        Rand.Generator.fromState(stream, state).normalInto(stream, 0, 1, again);
        assertArrayEquals(first, again.toFloatArray(stream), 0);
        assertNotEquals(first[0], generator.normal(stream, 0, 1, 1).toFloatArray(stream)[0], 0);
        Rand.IntegerOptions closed = new Rand.IntegerOptions().endpoint(true).dtype(DType.I8);
        Array sevens = generator.integers(stream, -7, -7, dims(2), closed);
        assertArrayEquals(new byte[] {-7, -7}, sevens.toByteArray(stream));
    }

    @Test
    public void sparseFormats() {
        Array rows = Array.of(stream, new int[] {1, 0, 1});
        Array columns = Array.of(stream, new int[] {2, 1, 0});
        Sparse.Coo coo =
            Sparse.Coo.fromTriplets(stream, dims(2, 3), rows, columns, vector(3, 1, 2));
        Sparse.Csr csr = coo.toCsr(stream);
        assertEquals(Sparse.Format.CSR, csr.format());
        assertEquals(3, csr.nnz());
        assertArrayEquals(new int[] {0, 1, 3}, csr.offsets().toIntArray(stream));
        holds(Sparse.spmv(stream, coo.toCsc(stream), vector(1, 10, 100)), 10, 302);
        Sparse.Matrix doubled = csr.withValues(stream, vector(2, 4, 6));
        holds(doubled.toDense(stream), 0, 2, 0, 4, 0, 6);
    }

    @Test
    public void sparseSolvers() {
        Sparse.Csr a = Sparse.Csr.fromDense(stream, matrix(4, 1, 1, 3));
        Array b = vector(6, 7);
        for (Sparse.Preconditioner m : Arrays.asList(
                Sparse.Jacobi.create(stream, a),
                Sparse.Ilu0.create(stream, a),
                Sparse.Ic0.create(stream, a))) {
            Sparse.Solution solution =
                Sparse.cg(stream, a, b, new Sparse.IterativeOptions().preconditioner(m).rtol(1e-5));
            assertTrue(solution.converged());
            assertEquals(m instanceof Sparse.Jacobi ? 2 : 1, solution.iterations());
            holds(solution.x(), 1, 2);
        }
        Sparse.IterativeOptions once = new Sparse.IterativeOptions().maxIterations(1);
        refused(NOT_CONVERGED, "1 iteration", () -> Sparse.cg(stream, a, b, once));
        Sparse.Solution last = Sparse.cg(stream, a, b, once.keepLast(true));
        assertFalse(last.converged());
        assertEquals(Math.sqrt(85) * 55 / 375, last.residual(), 1e-4);
        assertEquals(55.0 / 375, last.relativeResidual(), 1e-4);
    }

    @Test
    public void solver() {
        Array a = matrix(4, 2, 2, 10);
        Array b = vector(8, 22);
        holds(Solver.solve(stream, a, b), 1, 2);
        holds(Solver.cholesky(stream, a).l(), 2, 0, 1, 3);
        holds(Solver.lu(stream, a).det(stream), 36);
        holds(Solver.qr(stream, a).solve(stream, b), 1, 2);
        holds(Solver.svd(stream, matrix(0, -2, 3, 0)).s(), 3, 2);
    }

    @Test
    public void solverRecords() {
        Solver.Eigen eigen = Solver.eigh(stream, matrix(2, 1, 1, 2));
        holds(eigen.eigenvalues, 1, 3);
        assertArrayEquals(dims(2, 2), eigen.eigenvectors.shape());
        Solver.Slogdet slogdet = Solver.slogdet(stream, matrix(1, 2, 3, 4));
        holds(slogdet.sign, -1);
        holds(slogdet.logabsdet, Math.log(2));
        Solver.Lstsq fit = Solver.lstsq(stream, matrix(1, 1), vector(1, 5));
        holds(fit.x, 3);
        holds(fit.residuals, 8);
        holds(fit.rank, 1);
        holds(fit.singularValues, Math.sqrt(2));
        Solver.LuWithStatus singular = Solver.luWithStatus(stream, matrix(1, 2, 2, 4));
        holds(singular.status.info(), 2);
        refused(SINGULAR, "pivot", () -> singular.status.check(stream));
    }

    @Test
    public void dnn() {
        holds(Dnn.relu(stream, vector(-1, 2)), 0, 2);
        holds(Dnn.softmax(stream, matrix(1, 7, 1, 7), new AxisOptions().axis(0)), .5, .5, .5, .5);
        Array x = vector(1, 2, 3, 4).reshape(1, 1, 4);
        Array weight = vector(1, 10).reshape(1, 1, 2);
        holds(Dnn.conv1d(stream, x, weight), 21, 32, 43);
        Dnn.ConvOptions strided = new Dnn.ConvOptions().stride(2).padding(1);
        holds(Dnn.conv1d(stream, x, weight, vector(100), strided), 110, 132, 104);
        holds(Dnn.conv(stream, x, weight, vector(-30), null, Blas.Activation.RELU), 0, 2, 13);
        holds(Dnn.maxPool(stream, x, new long[] {2}), 2, 4);
        Array targets = Array.of(stream, new long[] {0, -5});
        Dnn.CrossEntropyOptions each =
            new Dnn.CrossEntropyOptions().ignoreIndex(-5).reduction(Dnn.LossReduction.NONE);
        holds(Dnn.crossEntropy(stream, zeros(2, 2), targets, each), Math.log(2), 0);
    }

    @Test
    public void neighbors() {
        Array points = vector(0, 1, 10, 11).reshape(4, 1);
        try (Neighbors found = Neighbors.knn(stream, points, matrix(3, 9), 1)) {
            holds(found.indices, 1, 2);
            holds(found.distances, 2, 1);
        }
        Neighbors.IvfOptions options =
            new Neighbors.IvfOptions().metric(Neighbors.Metric.SQUARED_EUCLIDEAN).seed(-1);
        Neighbors.IvfFlat index = Neighbors.IvfFlat.build(stream, points, 2, options);
        holds(index.search(stream, matrix(3, 9), 1, 1).distances, 4, 1);
        assertEquals(1, Neighbors.kmeans(stream, points, 2).inertia(), 0);
    }

    @Test
    public void graph() {
        Sparse.Csr link = Sparse.Csr.fromDense(stream, matrix(0, 3, 0, 0));
        Graph.EdgeOptions bothWays = new Graph.EdgeOptions().direction(Graph.Direction.UNDIRECTED);
        try (Graph graph = Graph.create(stream, link, bothWays)) {
            holds(Graph.shortestPaths(stream, graph, 1).distances, 3, 0);
            holds(Graph.pagerank(stream, graph).ranks(), .5, .5);
            Array heavy = graph.matrix(stream).values().expr().cast(DType.BOOL).eval(stream);
            assertEquals(2, Graph.subgraphByEdges(stream, graph, heavy).graph.vertexCount());
        }
    }

    @Test
    public void aRecordMayLackFields() {
        Array x = matrix(1, 3, 2, 6);
        Array ones = matrix(1, 1, 1, 1);
        try (Dnn.NormGradients plain = Dnn.layerNormBackward(stream, ones, x, dims(2))) {
            holds(plain.input, 0, 0, 0, 0);
            assertNull(plain.weight);
        }
        Dnn.NormOptions affine = new Dnn.NormOptions().weight(vector(1, 1)).bias(vector(0, 0));
        Dnn.NormGradients full = Dnn.layerNormBackward(stream, ones, x, dims(2), affine);
        holds(full.weight, -2, 2);
        holds(full.bias, 2, 2);
    }
}
