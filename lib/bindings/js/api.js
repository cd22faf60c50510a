// All that the package exports.
export { Board } from "./board.js";
export { Engine } from "./engine.js";
export { Game, openingRules } from "./game.js";
export { GomokuError } from "./native.js";
export { PASS } from "./notation.js";
export { GameRecord } from "./record.js";
export { RecordNode } from "./record_node.js";
export { Solver } from "./solver.js";

/** @typedef {import("./board.js").BoardOptions} BoardOptions */
/** @typedef {import("./board.js").Outcome} Outcome */
/** @typedef {import("./engine.js").EngineOptions} EngineOptions */
/** @typedef {import("./engine.js").Evaluation} Evaluation */
/** @typedef {import("./engine.js").Limits} Limits */
/** @typedef {import("./engine.js").Review} Review */
/** @typedef {import("./engine.js").SearchOptions} SearchOptions */
/** @typedef {import("./engine.js").SearchResult} SearchResult */
/** @typedef {import("./game.js").Duty} Duty */
/** @typedef {import("./notation.js").Colour} Colour */
/** @typedef {import("./notation.js").Rule} Rule */
/** @typedef {import("./notation.js").Stone} Stone */
/** @typedef {import("./record.js").ReadOptions} ReadOptions */
/** @typedef {import("./solver.js").Defences} Defences */
/** @typedef {import("./solver.js").Solution} Solution */
/** @typedef {import("./solver.js").SolveOptions} SolveOptions */
