//! The dimensions of published transformer models.

#[derive(Clone, Copy)]
pub struct Model {
    hidden: usize,
    feed_forward: usize,
    /// 2 if the feed-forward block has a gate projection, which is fused with the up projection.
    up_projections: usize,
    /// The heads for queries, the heads for keys and values, and the size of one.
    heads: [usize; 3],
}

const fn model(
    hidden: usize,
    feed_forward: usize,
    up_projections: usize,
    heads: [usize; 3],
) -> Model {
    Model { hidden, feed_forward, up_projections, heads }
}

pub const MODELS: &[Model] = &[
    model(4096, 11008, 2, [32, 32, 128]), // Llama 2 7B
    model(5120, 13824, 2, [40, 40, 128]), // Llama 2 13B
    model(2048, 8192, 2, [32, 8, 64]),    // Llama 3.2 1B
    model(4096, 14336, 2, [32, 8, 128]),  // Llama 3 8B, Mistral 7B
    model(8192, 28672, 2, [64, 8, 128]),  // Llama 3 70B
    model(5120, 14336, 2, [32, 8, 128]),  // Mistral NeMo
    model(1536, 8960, 2, [12, 2, 128]),   // Qwen2.5 1.5B
    model(3584, 18944, 2, [28, 4, 128]),  // Qwen2.5 7B
    model(5120, 27648, 2, [40, 8, 128]),  // Qwen2.5 32B
    model(2304, 9216, 2, [8, 4, 256]),    // Gemma 2 2B
    model(4608, 36864, 2, [32, 16, 128]), // Gemma 2 27B
    model(3072, 8192, 2, [32, 32, 96]),   // Phi-3 mini
    model(4544, 18176, 1, [71, 1, 64]),   // Falcon 7B
    model(6144, 24576, 1, [64, 64, 96]),  // GPT-NeoX 20B
    model(1600, 6400, 1, [25, 25, 64]),   // GPT-2 XL
    model(1024, 4096, 1, [16, 16, 64]),   // BERT large
];

impl Model {
    /// The outputs and inputs of each linear layer of a block, on one of `shards` tensor-parallel GPUs.
    pub fn layers(self, shards: usize) -> [[usize; 2]; 5] {
        let Self { hidden, feed_forward, up_projections, heads: [queries, keys, size] } = self;
        let [queries, keys] = [queries, keys].map(|heads| heads.div_ceil(shards) * size);
        let inner = feed_forward / shards;
        [
            [queries + 2 * keys, hidden],
            [hidden, queries],
            [inner, hidden],
            [up_projections * inner, hidden],
            [hidden, inner],
        ]
    }
}
