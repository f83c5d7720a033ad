#include "core/story/file_parser.h"

#include "core/base/input_limits.h"
#include "core/story/body_parser.h"
#include "core/story/mistake.h"
#include "core/story/text_parser.h"

#include <algorithm>

namespace ratking::story {
namespace {

/// Reads the file's tags and each node's headers, and hands the bodies to a BodyParser.
class FileParser {
public:
    FileParser(const std::string& file, const Titles& replaced, Program& program,
               Diagnostics& problems)
        : m_replaced(replaced),
          m_program(program),
          m_problems(problems),
          m_where{file}
    {
    }

    void read(std::string_view text)
    {
        const std::size_t problemsBefore = m_problems.size();
        while (!text.empty()) {
            ++m_where.line;
            if (m_problems.size() - problemsBefore >= limits::problemsInAFile) {
                report(m_where, RK_PHRASE("Story", "too many mistakes; the rest is not read"));
                return;
            }
            const std::string_view line = text.substr(0, text.find('\n'));
            text.remove_prefix(std::min(line.size() + 1, text.size()));
            try {
                readLine(Cursor(line));
            } catch (const Mistake& mistake) {
                m_problems.push_back(mistake.at(m_where));
            }
        }
        if (m_body)
            report(m_node->where, RK_PHRASE("Story", "this node has no '===' to end it"));
        else if (m_node)
            report(m_node->where, RK_PHRASE("Story", "this node has no '---' after its headers"));
        else if (!m_hasNodes && m_problems.size() == problemsBefore)
            report({m_where.file}, RK_PHRASE("Story", "this file has no nodes"));
    }

private:
    void report(const Location& where, const Phrase& cause)
    {
        m_problems.push_back({where, cause});
    }

    void readLine(Cursor cursor)
    {
        if (m_body) {
            m_body->readLine(cursor, m_where);
            if (!cursor.take("==="))
                return;
            endNode();
        }
        cursor.skipBlanks();
        if (cursor.at("#"))
            readFileTags(cursor);
        else if (cursor.take("---"))
            beginBody();
        else if (!cursor.atEndOfCode())
            readHeader(cursor);

        cursor.skipBlanks();
        if (!cursor.atEndOfCode())
            throw Mistake{
                RK_PHRASE("Story", "'%1' needs a line of its own").arg(cursor.nextWord())};
    }

    void readFileTags(Cursor& cursor)
    {
        if (m_hasNodes)
            throw Mistake{RK_PHRASE("Story", "a file's tags go before its first node")};
        for (std::string& tag : parseHashtags(cursor))
            m_program.fileTags[m_where.file].push_back(std::move(tag));
    }

    void beginNode()
    {
        if (!m_node)
            m_node = Node{.where = m_where};
        m_hasNodes = true;
    }

    void readHeader(Cursor& cursor)
    {
        const std::string key(cursor.takeName());
        if (key.empty() || !cursor.takeToken(":")) {
            throw Mistake{RK_PHRASE("Story", "expected a header such as 'title: Start', or the "
                                             "'---' that begins a node's body")};
        }
        beginNode();
        const std::string_view value = cursor.takeRest();
        if (key == "title")
            readTitle(trimmed(value.substr(0, value.find("//"))));
        else
            m_node->headers[key] = trimmed(value);
    }

    void readTitle(std::string_view title)
    {
        if (!m_node->headers.try_emplace("title", title).second)
            throw Mistake{RK_PHRASE("Story", "this node already has a title")};
        m_node->where = m_where;
        if (title.empty() || !std::ranges::all_of(title, isTitleCharacter)) {
            throw Mistake{RK_PHRASE("Story", "'%1' cannot be a title: use one word, with none of "
                                             "[ ] < > { } | : # $")
                              .arg(title)};
        }
        if (const auto other = m_program.nodes.find(title);
            other != m_program.nodes.end() && !m_replaced.contains(title)) {
            throw Mistake{RK_PHRASE("Story", "there is already a node '%1', at %2")
                              .arg(title)
                              .arg(other->second.where.text())};
        }
    }

    void beginBody()
    {
        beginNode();
        if (!m_node->headers.contains("title"))
            report(m_node->where, RK_PHRASE("Story", "this node has no 'title:' header"));
        const std::string& title = m_node->headers["title"];
        m_body.emplace(title, m_replaced.contains(title) ? m_discarded : m_program, m_problems);
    }

    void endNode()
    {
        m_node->code = m_body->finish();
        const std::string title = m_node->headers["title"];
        m_program.nodes.try_emplace(title, std::move(*m_node));
        m_node.reset();
        m_body.reset();
    }

    const Titles& m_replaced;
    Program& m_program;
    Program m_discarded;
    Diagnostics& m_problems;
    Location m_where;
    std::optional<Node> m_node;
    std::optional<BodyParser> m_body;
    bool m_hasNodes = false;
};

} // namespace

void parseFile(const SourceFile& file, const Titles& replaced, Program& program,
               Diagnostics& problems)
{
    if (const std::optional<std::string> text = decodeText(file, problems))
        FileParser(file.name, replaced, program, problems).read(*text);
}

} // namespace ratking::story
