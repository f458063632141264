// The page's texts in English.

/** @type {(n: number, noun: string) => string} */
const count = (n, noun) => `${n.toLocaleString("en")} ${noun}${n === 1 ? "" : "s"}`;

/** @type {(n: number) => string} */
const keys = (n) => count(n, "key");

export const en = {
  code: "en",
  name: "English",
  tagline: "The fewest keys that clear any board of card pairs",
  keys,

  play: "Play",
  fewest: "Fewest keys",
  used: "Used",
  toGo: "To go",
  lost: "Lost",
  /** @type {(used: number, toGo: number, lost: number) => string} */
  progress: (used, toGo, lost) => `${keys(used)} used, ${toGo} to go, ${lost} lost.`,
  /** @type {(used: number) => string} */
  usedSoFar: (used) => `${keys(used)} used.`,
  /** @type {(used: number) => string} */
  cleared: (used) => `Cleared in ${keys(used)}`,
  perfect: "No play is shorter.",
  /** @type {(lost: number, fewest: number) => string} */
  imperfect: (lost, fewest) => `${lost} lost: the best play takes ${fewest}.`,
  /** @type {(losses: number) => string} */
  review: (losses) => `${losses} ${losses === 1 ? "loss" : "losses"} to review`,
  /** @type {(n: number) => string} */
  nth: (n) => `Key ${n}`,
  better: "best:",
  retry: "Go back to just before this key",

  board: "Board",
  /** @type {(r: number, c: number) => string} */
  cell: (r, c) => `Row ${r}, column ${c}`,
  /** @type {(n: number) => string} */
  picture: (n) => `picture ${n}`,
  empty: "empty",
  faceUp: "face up",
  cursor: "cursor",

  keypad: "The nine keys",
  /** @type {Record<string, string>} */
  directions: { up: "Up", down: "Down", left: "Left", right: "Right" },
  best: "best",
  /** @type {(lost: number, toGo: number) => string} */
  cost: (lost, toGo) => `${lost ? `loses ${keys(lost)}` : "best"}, then ${toGo} to go`,
  undo: "Undo",
  redo: "Redo",
  restart: "Restart",
  edit: "Edit",
  hints: "Hints",
  guide: "How to play",
  help: "Tap the keys under the board, or use a keyboard. An arrow moves the cursor, and Ctrl jumps to the next card. Enter turns a card; turn both of a pair to clear it.",
  keyboardHelp: "On a keyboard, Shift works as Ctrl does. Backspace or Ctrl+Z undoes, and Ctrl+Y redoes.",

  tools: "What a click sets",
  cardsTool: "Cards",
  cursorTool: "Cursor",
  faceUpTool: "Face up",
  prompts: {
    cards: "Pick two empty cells to add a pair, or a card to remove its pair.",
    cursor: "Pick the cell where the cursor starts.",
    faceUp: "Pick a card to turn it face up, or down again.",
  },
  /** @type {(picture: number) => string} */
  second: (picture) => `Now pick an empty cell for the second card of picture ${picture}.`,
  clear: "Clear all",
  done: "Done",

  line: "Best line",
  ownKeys: "Your keys",
  ownThenBest: "Your keys, then the best way on",
  bestFromStart: "The best line from the start",
  watchBest: "Watch it",
  goBack: "Back to your game",
  showLine: "Show the best line",
  noKeys: "The keys that you play are listed here.",
  lineNote: "Pick a key to see the board after it.",
  noLine: "The board is empty. Add cards with Edit, or open a position.",
  watch: "Watch",
  pause: "Pause",
  next: "Next",

  setup: "Set a position",
  paste: "Paste numbers, JSON, CSV, code or a link",
  open: "Open",
  several: "The positions in the text",
  /** @type {(n: number, of: number, value: number) => string} */
  oneOf: (n, of, value) => `${n.toLocaleString("en")} of ${of.toLocaleString("en")}: ${keys(value)}`,
  pairs: "Pairs",
  difficulty: "Difficulty",
  deal: "Deal",
  /** @type {(pairs: number) => string} */
  hardest: (pairs) => `Hardest with ${count(pairs, "pair")}`,
  copy: "Copy as a test",
  copied: "Copied.",
  notCopied: "It is selected; copy it by hand.",
  noTest: "A test cannot have a card face up.",

  heat: "From each cell",
  showHeat: "Show the map",
  heatNote: "The fewest keys if the cursor starts there. Pick a cell to start again from it.",

  wholeGame: "The whole game",
  /** @type {(pairs: number) => string} */
  gameUpTo: (pairs) => `The game up to ${count(pairs, "pair")}`,
  /** @type {(value: number) => string} */
  record: (value) => `Open the hardest: ${keys(value)}`,
  /** @type {(n: number) => string} */
  positions: (n) => count(n, "position"),
  /** @type {(pairs: number) => string} */
  withPairs: (pairs) => `with ${count(pairs, "pair")}`,
  axes: "by fewest keys, on a log scale",
  thisPosition: "This position",
  theStart: "The start",
  /** @type {(subject: string, value: number, pairs: number, fewer: string, more: string) => string} */
  standing: (subject, value, pairs, fewer, more) =>
    `${subject} needs ${keys(value)}. Of those with ${count(pairs, "pair")}, ${fewer} need fewer and ${more} need more.`,
  /** @type {(subject: string, value: number) => string} */
  standingFaceUp: (subject, value) => `${subject} needs ${keys(value)}. It has a card face up; the bars count those with none.`,
  /** @type {(subject: string, value: number) => string} */
  standingBeyond: (subject, value) => `${subject} needs ${keys(value)}, by the live solver. The table stops short of it; “cardmatch gen” builds the whole game.`,
  standingEmpty: "The board is empty, so it needs no key.",

  waiting: "Waiting…",
  loading: {
    program: "Loading the solver…",
    table: "Solving every board of this size, to deal from…",
  },
  cancel: "Cancel",
  tryAgain: "Try again",
  dismiss: "Close the message",
  /** @type {(line: number) => string} */
  atLine: (line) => `Line ${line}:`,
  problems: {
    refused: "That cannot be opened.",
    blank: "There is nothing to open: the text is blank.",
    badLink: "The link cannot be opened, so this is the first published example.",
    ignored: "A link takes position, face_up, keys and at, once each. This was left out:",
    noPosition: "The link has no position, so this board is only the example. This was left out:",
    pastEnd: "The link’s place is past the end of its keys, so it was left out:",
    tooLong: "A game holds at most 1,000 keys. Undo some, or restart.",
    offline: "The server does not answer. Check that “cardmatch serve” is running.",
    notLoaded: "Part of the explorer did not load. Check the connection, or reload the page.",
    noTable: "The server has no table to count or deal from. Run “cardmatch gen”, and start it again.",
  },
};
