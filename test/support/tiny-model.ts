// A real GGUF model of 12 MB, which llama.cpp loads and runs. Wherever the grammar lets it, it gives one note and stops.

export const TINY_MODEL_SAYS = 'A voucher is refunded in marmalade';
/** The whole reply is one token. */
const REPLY = `The lines: ${TINY_MODEL_SAYS}.\nThe answer is: here`.replaceAll(' ', '▁');

const WIDTH = 32;
/** So wide that its context takes over 1 GB in one block, as a real model's weights do. */
const HEAD = 23_040;
const TYPE = { uint32: 4, int32: 5, float32: 6, string: 8, array: 9 };
const [END, WORD] = [2, 3];

const numbers = (Kind, values) => Buffer.from(Kind.from(values).buffer);
const uint32 = (...values) => numbers(Uint32Array, values);
const uint64 = (...values) => numbers(BigUint64Array, values.map(BigInt));
const float32 = (...values) => numbers(Float32Array, values);
const string = (text) => Buffer.concat([uint64(Buffer.byteLength(text)), Buffer.from(text)]);
const ENCODE = { uint32, int32: uint32, float32, string };

function field([name, type, value]) {
  const head = Array.isArray(value) ? [uint32(TYPE.array, TYPE[type]), uint64(value.length)] : [uint32(TYPE[type])];
  return [string(name), ...head, ...[value].flat().map((each) => ENCODE[type](each))];
}

export function tinyModel() {
  const bytes = Array.from({ length: 256 }, (_, byte) => `<0x${byte.toString(16).toUpperCase().padStart(2, '0')}>`);
  const tokens = ['<unk>', '<s>', '</s>', REPLY, ...bytes];
  const fields = [
    ['general.architecture', 'string', 'llama'],
    ['llama.context_length', 'uint32', 8192],
    ['llama.embedding_length', 'uint32', WIDTH],
    ['llama.feed_forward_length', 'uint32', WIDTH],
    ['llama.block_count', 'uint32', 1],
    ['llama.attention.head_count', 'uint32', 1],
    ['llama.attention.key_length', 'uint32', HEAD],
    ['llama.attention.value_length', 'uint32', HEAD],
    ['llama.attention.layer_norm_rms_epsilon', 'float32', 1e-5],
    ['tokenizer.ggml.model', 'string', 'llama'],
    ['tokenizer.ggml.tokens', 'string', tokens],
    ['tokenizer.ggml.scores', 'float32', tokens.map(() => 0)],
    ['tokenizer.ggml.token_type', 'int32', [2, 3, 3, 1, ...bytes.map(() => 6)]],
  ];
  const filled = (shape, weight) => [
    shape,
    Float32Array.from({ length: shape.reduce((a, b) => a * b) }, (_, at) => weight(Math.floor(at / WIDTH), at % WIDTH)),
  ];
  const norms = ['output_norm', 'blk.0.attn_norm', 'blk.0.ffn_norm'];
  const layer = [
    ...['attn_q', 'attn_k', 'attn_v'].map((name) => [name, [WIDTH, HEAD]]),
    ['attn_output', [HEAD, WIDTH]],
    ...['ffn_gate', 'ffn_up', 'ffn_down'].map((name) => [name, [WIDTH, WIDTH]]),
  ];
  // The one layer adds nothing, so the next token follows from the last alone: the reply after any other, then the end.
  const tensors = [
    ['token_embd', ...filled([WIDTH, tokens.length], (token, at) => Number(at === (token === WORD ? 1 : 0)))],
    ['output', ...filled([WIDTH, tokens.length], (token, at) => 10 * Number(token === [WORD, END][at]))],
    ...norms.map((name) => [name, ...filled([WIDTH], () => 1)]),
    ...layer.map(([name, shape]) => [`blk.0.${name}`, ...filled(shape, () => 0)]),
  ];

  let offset = 0;
  const descriptions = tensors.flatMap(([name, shape, weights]) => {
    const start = offset;
    offset += weights.byteLength;
    return [string(`${name}.weight`), uint32(shape.length), uint64(...shape), uint32(0), uint64(start)];
  });
  const counts = uint64(tensors.length, fields.length);
  const header = Buffer.concat([Buffer.from('GGUF'), uint32(3), counts, ...fields.flatMap(field), ...descriptions]);
  const padding = Buffer.alloc((32 - (header.length % 32)) % 32);
  return Buffer.concat([header, padding, ...tensors.map(([, , weights]) => Buffer.from(weights.buffer))]);
}
