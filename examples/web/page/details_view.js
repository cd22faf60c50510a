// The card about the game: its rule and names, and the file that it came from.
import * as dom from "./dom.js";
import { NAME_PROPERTIES } from "./opponent.js";
import { capital, resultText } from "./words.js";

/** @import { Study } from "./study.js" */

/** @param {Study} study */
export function drawDetails(study) {
  const { root, record, source, index, position } = study;
  const { board, game } = position;
  const result = root.get("RE")?.trim();
  const facts = [
    `${board.width} × ${board.height}`,
    game.openingRule !== "none" && `${capital(game.openingRule)} opening`,
    root.get("EV"),
    root.get("DT"),
    result && resultText(result),
    source?.name,
  ];
  dom.setText("facts", facts.filter(Boolean).join(" · "));
  dom.setValue("rule", board.rule);
  dom.setValue("encoding", root.encoding);
  for (const [colour, property] of Object.entries(NAME_PROPERTIES))
    dom.setValue(`${colour}-input`, root.get(property) ?? "");
  dom.setShown({ encodings: source !== null, games: record.gameCount > 1 });
  dom.setText("game-count", `${record.gameCount}`);
  dom.field("game-number").max = `${record.gameCount}`;
  if (document.activeElement !== dom.field("game-number"))
    dom.setValue("game-number", `${index + 1}`);
  dom.redraw("warnings", [source], () =>
    (source?.warnings ? source.warnings.split("; ") : []).map((warning) =>
      dom.html("li", "", `${capital(warning)}.`),
    ),
  );
}
