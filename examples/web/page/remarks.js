// A comment's two parts: the user's text, and the line that a review adds after it.

/** @import { RecordNode } from "libgomoku" */

const REMARK = /\n?^Review: ((\w+)\. (?:Black|White) has .*)$/m;

/** @type {(node: RecordNode) => { text: string, remark: string, grade: string }} */
export function notesOf(node) {
  const { comment } = node;
  const [, remark = "", grade = ""] = REMARK.exec(comment) ?? [];
  return { text: comment.replace(REMARK, ""), remark, grade };
}

/** @type {(node: RecordNode, text: string) => string} The node's comment, with other text. */
export function commentWith(node, text) {
  const { remark } = notesOf(node);
  return [text, remark && `Review: ${remark}`].filter(Boolean).join("\n");
}
