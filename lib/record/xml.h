/* As much of XML as a database needs: tags one after another, their attributes, and entities. */
#ifndef GOMOKU_RECORD_XML_H
#define GOMOKU_RECORD_XML_H

#include "record/text.h"
#include "record/unicode.h"

/*
 * Moves to the next tag after `tag->end`, past text and comments. `start` is then after its `<`,
 * and `end` at its `>`. Returns false at the end of the text, or if that cuts the tag off.
 */
bool gomoku_xml_next_tag(gomoku_text_line *tag);

/* `name` is in small letters, and starts with `/` for a closing tag. */
bool gomoku_xml_is_named(const gomoku_text_line *tag, const char *name);

/* An attribute's value, still with its entities. It is empty if there is none. */
gomoku_text_line gomoku_xml_attribute(const gomoku_text_line *tag, const char *name);

/* What stands between a tag and the next one. */
gomoku_text_line gomoku_xml_content(const gomoku_text_line *tag);

/* Writes text without its entities, in no more bytes than it had. */
void gomoku_xml_put_plain(gomoku_output *output, gomoku_text_line text, bool is_utf8);

#endif
