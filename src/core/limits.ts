/** Bounds on what people may bring, each well above real use. docs/formats.md explains them. */
export const LIMITS = {
  fileBytes: 16 * 2 ** 20,
  nesting: 32,
  /** Words, numbers and cells in a board file. */
  boardItems: 500_000,
  /** Its lines or rows that are neither blank nor comments. */
  boardLines: 20_000,
  moves: 1_000_000,
  positionLength: 4000,
  seedLength: 200,
  nameLength: 40,
  titleLength: 200,
  labelLength: 200,
} as const;
