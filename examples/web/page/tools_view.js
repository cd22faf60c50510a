// What the engines have found: the best lines, a forced win, and the review.
import * as dom from "./dom.js";
import { SEARCH_SECONDS } from "./proof.js";
import { notesOf } from "./remarks.js";
import { capital, chanceText, counted, moveText } from "./words.js";

/** @import { Review } from "libgomoku" */
/** @import { Session } from "./session.js" */

const ANALYSIS_MOVES = 7;
const GRAPH = { width: 300, height: 64, dotRadius: 3.5 };
const MARKED_GRADES = ["inaccuracy", "mistake", "blunder"];

/**
 * A click on a move adds the line to the tree as far as that move.
 * @type {(session: Session, line: string[]) => HTMLElement[]}
 */
const lineButtons = (session, line) =>
  line.map((move, ply) => {
    const add = () => session.run(() => session.study.addLine(line.slice(0, ply + 1)));
    return dom.button("move", add, moveText(move));
  });

/** @param {Session} session */
function drawAnalysis(session) {
  const { best } = session.analysis;
  const { board, isOpen } = session.study.position;
  const depth = best[0]?.depth ? ` · depth ${best[0].depth}` : "";
  const title = `${capital(board.turn)}'s best moves and chances${depth}`;
  dom.setText("analysis-title", isOpen ? title : "There is no move to make.");
  dom.redraw("lines", [best], () =>
    best.map((result, rank) => {
      const chance = dom.html("b", `rank-${rank}`, chanceText(result));
      return dom.html(
        "li",
        "",
        chance,
        ...lineButtons(session, result.line.slice(0, ANALYSIS_MOVES)),
      );
    }),
  );
}

/** @type {(session: Session) => string} */
function proofText({ proof, study }) {
  const { attack, finding, isSearching } = proof;
  const { board, isOpen } = study.position;
  const attacker = capital(attack?.attacker ?? "");
  if (!isOpen)
    return board.outcome?.winner === attack?.attacker ? `${attacker} has won.` : "It is over.";
  if (isSearching) return `Looking for ${attacker}'s forced win…`;
  if (board.turn !== attack?.attacker) return `Try any defence for ${capital(board.turn)}.`;
  if (finding?.answer === "win")
    return `${attacker} wins in ${counted(Math.ceil(finding.line.length / 2), "move")}:`;
  if (finding?.answer === "none") return `${attacker} has no win by continuous threats.`;
  return `No forced win for ${attacker} was found in ${SEARCH_SECONDS} seconds.`;
}

/** @param {Session} session */
function drawProof(session) {
  const { attack, finding } = session.proof;
  dom.setText("proof-text", proofText(session));
  dom.redraw("proof-line", [finding], () => lineButtons(session, finding?.line ?? []));
  const isAttackersTurn = session.study.position.board.turn === attack?.attacker;
  dom.setShown({ defend: isAttackersTurn && finding?.answer === "win" });
}

/**
 * Black's chances before the first move and after each.
 * @type {(reviews: Review[], shown: number) => SVGElement[]}
 */
function drawGraph(reviews, shown) {
  const { width, height, dotRadius } = GRAPH;
  const start = { ...reviews[0], winChance: reviews[0].bestWinChance, grade: "best" };
  const points = [start, ...reviews].map(({ colour, winChance, grade }, index) => ({
    cx: (index / reviews.length) * width,
    cy: (colour === "black" ? 1 - winChance : winChance) * height,
    class: grade,
  }));
  const curve = points.map(({ cx, cy }) => `${cx} ${cy}`).join("L");
  return [
    dom.svg("path", { class: "white-share", d: `M${curve}V0H0Z` }),
    dom.svg("path", { class: "black-share", d: `M${curve}V${height}H0Z` }),
    dom.svg("path", { class: "even", d: `M0 ${height / 2}H${width}` }),
    dom.svg("path", { class: "now", d: `M${points[shown].cx} 0V${height}` }),
    ...points
      .filter((point) => MARKED_GRADES.includes(point.class))
      .map((point) => dom.svg("circle", { ...point, r: dotRadius })),
  ];
}

/** @param {Session} session */
function drawReview({ study, reviewer }) {
  const { review, position, line, moveReview } = study;
  const way = line.slice(0, line.indexOf(position.node) + 1);
  const { remark } = notesOf(position.node);
  const number = position.board.history.length;
  const better = moveReview?.grade === "good" ? ` Best is ${moveText(moveReview.bestMove)}.` : "";
  const verdict = remark && `${number}. ${moveText(position.node.move ?? "")}: ${remark}${better}`;
  dom.setText(
    "verdict",
    verdict || (review ? "The graph shows Black's chances. Pick a move on it." : ""),
  );
  dom.setShown({
    "review-panel": Boolean(review || remark || reviewer.isRunning),
    chart: review !== null,
    progress: reviewer.isRunning,
  });
  dom.byId("progress", HTMLProgressElement).value = reviewer.progress;
  if (!review) return;
  const shown = review.nodes.filter((node) => way.includes(node)).length;
  dom.redraw("graph", [review, shown], () => drawGraph(review.reviews, shown));
  dom.field("timeline").max = `${review.nodes.length}`;
  dom.setValue("timeline", `${shown}`);
}

/** @param {Session} session */
export function drawTools(session) {
  const { study, analysis, proof, reviewer } = session;
  const isProving = proof.attack !== null;
  const isReviewing = reviewer.isRunning || study.review !== null;
  dom.setPressed({ analyse: analysis.isLive, solve: isProving, review: isReviewing });
  dom.setEnabled({ solve: isProving || study.position.isOpen, review: study.line.length > 1 });
  dom.setShown({ "analysis-panel": analysis.isLive, "proof-panel": isProving });
  if (analysis.isLive) drawAnalysis(session);
  if (isProving) drawProof(session);
  drawReview(session);
}
