/** Bounds on what people may bring, each well above real use. docs/reference/limits.md explains them. */
export const LIMITS = {
  fileBytes: 16 * 2 ** 20,
  nesting: 32,
  /** Words, numbers and cells in a board file. */
  boardItems: 500_000,
  /** Its lines or rows that are neither blank nor comments. */
  boardLines: 20_000,
  /** The cells and styles of a workbook, unpacked. */
  workbookBytes: 32 * 2 ** 20,
  /** In one list. */
  questions: 2500,
  instructionsLength: 2000,
  moves: 1_000_000,
  /** Lists and objects in a file of records: more than an export of `fileBytes` can have. */
  recordBrackets: 1_000_000,
  /** Characters in a 2048verse replay, which takes three for a move. */
  replayLength: 4_000_000,
  arenaGames: 1_000_000,
  /** The longest that a bot may be given for one move. */
  botSeconds: 86_400,
  positionLength: 4000,
  seedLength: 200,
  /** Of a game's identity or a stored item's key. The name of any file fits. */
  idLength: 255,
  nameLength: 40,
  titleLength: 200,
  labelLength: 200,
} as const;
