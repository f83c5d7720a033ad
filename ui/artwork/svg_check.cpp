#include "ui/artwork/svg_check.h"

#include "core/base/spelling.h"
#include "ui/artwork/svg_bounds.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

#include <algorithm>
#include <utility>

namespace ratking::ui {
namespace {

constexpr QStringView svgNamespace = u"http://www.w3.org/2000/svg";

bool isAmong(QStringView word, QStringView spaced)
{
    return spaced.split(u' ').contains(word);
}

/// Goes through one drawing. Editors' own elements and attributes, in other namespaces, pass.
class SvgCheck {
public:
    SvgCheck(const SourceFile& file, Diagnostics& problems)
        : m_file(file),
          m_problems(problems),
          m_xml(QByteArray::fromStdString(file.bytes))
    {
    }

    std::vector<std::string> run()
    {
        while (!m_xml.atEnd()) {
            m_line = static_cast<int>(m_xml.lineNumber()); // Where the next token begins.
            if (m_xml.readNext() == QXmlStreamReader::StartElement)
                checkElement();
            if (m_xml.isEndElement() && m_colouredAt >= m_depth)
                m_colouredAt.reset();
            m_depth -= m_xml.isEndElement() ? 1 : 0;
        }
        if (m_xml.hasError()) {
            m_line = static_cast<int>(m_xml.lineNumber());
            report(RK_PHRASE("Svg", "this is not valid XML: %1")
                       .arg(m_xml.errorString().toStdString()));
            return m_ids;
        }
        if (m_colouredUse && m_uncolouredLine) {
            m_line = *m_uncolouredLine;
            report(RK_PHRASE("Svg", "Qt paints 'currentColor' black here, whatever colour a <use> "
                                    "has: set 'fill' on the <use>"));
        }
        for (const auto& [id, line] : m_wanted) {
            m_line = line;
            if (std::ranges::count(m_ids, id) == 0)
                report(RK_PHRASE("Svg", "nothing in the drawing has the id '%1'").arg(id),
                       nearestName(id, m_ids));
        }
        return m_ids;
    }

private:
    void report(const Phrase& cause, const std::string& suggestion = {})
    {
        m_problems.push_back({{m_file.name, m_line}, cause, suggestion});
    }

    void checkElement()
    {
        const QString name = m_xml.name().toString();
        const bool isRoot = m_depth == 0;
        ++m_depth;
        const bool foreign =
            !m_xml.namespaceUri().isEmpty() && m_xml.namespaceUri() != svgNamespace;
        if (isRoot && name != u"svg") {
            report(RK_PHRASE("Svg", "this is not an SVG drawing"));
        } else if (foreign || isAmong(name, u"title desc metadata")) {
            m_xml.skipCurrentElement();
            return;
        } else if (!isRoot
                   && !isAmong(name, u"g defs use switch a style path rect circle ellipse line "
                                     u"polyline polygon text tspan image linearGradient "
                                     u"radialGradient stop solidColor")) {
            report(RK_PHRASE("Svg", "Qt does not draw <%1> as other programs do")
                       .arg(name.toStdString()));
        }

        m_wantsColour = false;
        checkAttributes(name);
        if (m_wantsColour && !m_colouredAt && !m_uncolouredLine)
            m_uncolouredLine = m_line;
        m_colouredUse = m_colouredUse || (name == u"use" && m_colouredAt);
        if (name == u"style")
            checkDeclarations(m_xml.readElementText());
    }

    void checkAttributes(const QString& element)
    {
        const QXmlStreamAttributes attributes = m_xml.attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString value = attribute.value().toString();
            if (attribute.qualifiedName() == u"id")
                m_ids.push_back(value.toStdString());
            else if (attribute.name() == u"href" && value.startsWith(u'#'))
                m_wanted.emplace_back(value.mid(1).toStdString(), m_line);
            else if (attribute.qualifiedName() == u"style")
                checkDeclarations(value);
            else if (attribute.prefix().isEmpty())
                checkProperty(attribute.name().toString(), value);
        }
        if (element.endsWith(u"Gradient") && attributes.hasAttribute("href"))
            report(RK_PHRASE("Svg", "Qt ignores 'href' on a gradient: write 'xlink:href'"));
        if (element == u"radialGradient" && !attributes.hasAttribute("r"))
            report(RK_PHRASE("Svg", "Qt paints nothing for a radialGradient without 'r'"));
    }

    /// CSS: a style attribute, or a whole sheet.
    void checkDeclarations(const QString& css)
    {
        static const QRegularExpression declaration(R"(([\w-]+)\s*:\s*([^;{}]*))");
        const int firstLine = m_line;
        for (const QRegularExpressionMatch& match : declaration.globalMatch(css)) {
            m_line = firstLine + static_cast<int>(css.left(match.capturedStart()).count(u'\n'));
            if (match.captured(1) == u"transform")
                report(RK_PHRASE("Svg", "Qt ignores 'transform' in CSS: make it an attribute"));
            checkProperty(match.captured(1), match.captured(2).trimmed());
        }
        m_line = firstLine;
    }

    void checkProperty(const QString& name, const QString& value)
    {
        static const QRegularExpression unknownColour(
            R"(^\s*((rgba|hsla?|hwb|(ok)?l(ab|ch)|var)\(|#([0-9a-f]{4}|[0-9a-f]{8})\s*$))",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression paintServer(R"(url\(\s*['"]?#([^)'"\s]+))");

        if (isAmong(name, u"clip-path mask filter marker marker-start marker-mid marker-end "
                          u"paint-order mix-blend-mode transform-origin transform-box pathLength")
            && !isAmong(value, u"none normal"))
            report(RK_PHRASE("Svg", "Qt ignores '%1'").arg(name.toStdString()));
        if (!isAmong(name, u"fill stroke color stop-color solid-color"))
            return;
        if (name == u"color" && !m_colouredAt)
            m_colouredAt = m_depth;
        m_wantsColour = m_wantsColour || value == u"currentColor";
        if (unknownColour.match(value).hasMatch())
            report(RK_PHRASE("Svg", "Qt paints '%1' black: write #rrggbb, and an opacity")
                       .arg(value.toStdString()));
        if (const QRegularExpressionMatch link = paintServer.match(value); link.hasMatch())
            m_wanted.emplace_back(link.captured(1).toStdString(), m_line);
    }

    const SourceFile& m_file;
    Diagnostics& m_problems;
    QXmlStreamReader m_xml;
    int m_line = 1;
    int m_depth = 0;
    // Qt settles currentColor where it is written, and not where it is used.
    std::optional<int> m_colouredAt; ///< The depth of the outermost open element with a `color`.
    bool m_wantsColour = false;      ///< The present element has a currentColor.
    std::optional<int> m_uncolouredLine;
    bool m_colouredUse = false;
    std::vector<std::string> m_ids;
    std::vector<std::pair<std::string, int>> m_wanted; ///< Ids referred to, and on which line.
};

} // namespace

std::vector<std::string> checkSvg(const SourceFile& file, Diagnostics& problems)
{
    if (!keepsWithinBounds(file, problems))
        return {};
    return SvgCheck(file, problems).run();
}

} // namespace ratking::ui
