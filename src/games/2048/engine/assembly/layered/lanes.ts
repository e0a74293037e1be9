// Folding the lanes of a SIMD vector into one number.

export function addFloats(lanes: v128): f32 {
  const halves = f32x4.add(lanes, v128.shuffle<f32>(lanes, lanes, 2, 3, 0, 1));
  return f32x4.extract_lane(halves, 0) + f32x4.extract_lane(halves, 1);
}

/** The sum of each vector's lanes, as the four lanes of one. */
export function addLanes(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = i32x4.add(v128.shuffle<i32>(a, b, 0, 4, 1, 5), v128.shuffle<i32>(a, b, 2, 6, 3, 7));
  const cd = i32x4.add(v128.shuffle<i32>(c, d, 0, 4, 1, 5), v128.shuffle<i32>(c, d, 2, 6, 3, 7));
  return i32x4.add(v128.shuffle<i64>(ab, cd, 0, 2), v128.shuffle<i64>(ab, cd, 1, 3));
}

/** The bits that are set in any of eight lanes. */
export function anyBits(lanes: v128): u32 {
  const four = i64x2.extract_lane(lanes, 0) | i64x2.extract_lane(lanes, 1);
  const two = u32(four) | u32(four >> 32);
  return (two | (two >> 16)) & 0xffff;
}
