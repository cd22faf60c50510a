// The package as it was built.
export const { Board, Engine, Game, GameRecord, GomokuError, openingRules, PASS, Solver } =
  await import(`${process.env.GOMOKU_BUILD}/wasm/npm/index_node.js`);
