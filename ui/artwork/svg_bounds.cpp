#include "ui/artwork/svg_bounds.h"

#include "core/base/input_limits.h"
#include "core/content/fields.h"

#include <QHash>
#include <QRegularExpression>
#include <QXmlStreamReader>
#include <QtEndian>

#include <algorithm>

namespace ratking::ui {
namespace {

/// The longer side of a bitmap that is written out in a link, if it is a PNG.
std::optional<quint32> sideOfEmbeddedPng(const QString& link)
{
    const QLatin1String start("data:image/png;base64,");
    if (!link.startsWith(start) || link.count(u',') != 1)
        return std::nullopt;
    const QByteArray head = QByteArray::fromBase64(link.mid(start.size(), 64).toLatin1());
    if (head.size() < 24 || !head.startsWith("\x89PNG\r\n\x1a\n") || head.sliced(12, 4) != "IHDR")
        return std::nullopt;
    return std::max(qFromBigEndian<quint32>(head.constData() + 16),
                    qFromBigEndian<quint32>(head.constData() + 20));
}

/// Qt's renderer pays no heed to namespaces, so unlike checkSvg() this passes over nothing.
class SvgBounds {
public:
    explicit SvgBounds(const SourceFile& file)
        : m_name(file.name),
          m_xml(QByteArray::fromStdString(file.bytes))
    {
    }

    /// What is not XML at all is left for checkSvg() to report.
    std::optional<Diagnostic> firstFault()
    {
        while (!m_xml.atEnd() && !m_fault)
            readToken();
        if (!m_fault && !m_xml.hasError() && !m_elements.empty())
            draw(0, 0);
        return m_fault;
    }

private:
    struct Element {
        int line = 0;
        QString repeats;     ///< The id that it is a `use` of.
        std::size_t end = 0; ///< The first element after those inside it.
    };

    void refuse(const Phrase& cause)
    {
        if (!m_fault)
            m_fault = {{m_name, m_line}, cause};
    }

    void refuseOtherFile()
    {
        refuse(RK_PHRASE("Svg", "a drawing may not refer to another file; embed a bitmap as PNG"));
    }

    void readToken()
    {
        m_line = static_cast<int>(m_xml.lineNumber());
        switch (m_xml.readNext()) {
        case QXmlStreamReader::StartElement: open(); break;
        case QXmlStreamReader::EndElement:
            m_elements[m_open.back()].end = m_elements.size();
            m_open.pop_back();
            break;
        case QXmlStreamReader::DTD:
            if (m_xml.text().contains(u"<!ENTITY"))
                refuse(
                    RK_PHRASE("Svg", "a drawing may not declare entities; save it as plain SVG"));
            break;
        case QXmlStreamReader::ProcessingInstruction:
            if (m_xml.processingInstructionTarget() == u"xml-stylesheet")
                refuseOtherFile();
            break;
        case QXmlStreamReader::Characters: checkStyle(m_xml.text().toString()); break;
        default: break;
        }
    }

    void open()
    {
        const std::size_t index = m_elements.size();
        m_elements.push_back({m_line});
        m_open.push_back(index);
        if (std::ssize(m_open) > limits::nesting)
            refuse(content::nestedTooDeeply());
        const QXmlStreamAttributes attributes = m_xml.attributes();
        for (const QXmlStreamAttribute& attribute : attributes) {
            const QString value = attribute.value().toString();
            if (attribute.name() == u"id")
                m_byId.insert(value, index);
            else if (attribute.name() == u"href")
                checkLink(value);
            else
                checkStyle(value);
        }
        if (index == 0)
            checkSize(attributes);
    }

    void checkLink(const QString& link)
    {
        if (link.startsWith(u'#') && m_xml.name() != u"image") {
            if (m_xml.name() == u"use")
                m_elements.back().repeats = link.mid(1);
        } else if (const std::optional<quint32> side = sideOfEmbeddedPng(link)) {
            checkSide(*side);
        } else {
            refuseOtherFile();
        }
    }

    void checkStyle(const QString& css)
    {
        static const QRegularExpression outward(R"(@import|url\(\s*+['"]?+(?!#))",
                                                QRegularExpression::CaseInsensitiveOption);
        if (css.contains(outward))
            refuseOtherFile();
    }

    void checkSize(const QXmlStreamAttributes& root)
    {
        static const QRegularExpression number(R"([-+]?[0-9.]+([eE][-+]?[0-9]+)?)");
        const bool boxed = root.hasAttribute("viewBox");
        const QString sizes =
            boxed ? root.value("viewBox").toString()
                  : QStringLiteral("%1 %2").arg(root.value("width"), root.value("height"));
        int place = 0;
        for (const QRegularExpressionMatch& match : number.globalMatch(sizes)) {
            ++place;
            if (!boxed || place > 2)
                checkSide(match.captured().toDouble());
        }
    }

    void checkSide(double side)
    {
        if (side > limits::pictureSide)
            refuse(RK_PHRASE("Svg", "a picture is %1 by %1 at most").arg(limits::pictureSide));
    }

    /// Counts what the renderer would go through, and stops as soon as that is too much.
    void draw(std::size_t index, int depth)
    {
        const Element& element = m_elements[index];
        m_line = element.line;
        ++m_drawn;
        if (m_drawn > limits::pictureElements)
            refuse(
                RK_PHRASE("Svg", "a drawing has %1 elements at most, counting what <use> repeats")
                    .arg(limits::pictureElements));
        if (depth >= limits::nesting)
            refuse(content::nestedTooDeeply());
        for (auto [used, last] = std::as_const(m_byId).equal_range(element.repeats);
             used != last && !element.repeats.isEmpty() && !m_fault; ++used)
            draw(*used, depth + 1);
        for (std::size_t child = index + 1; child < element.end && !m_fault;
             child = m_elements[child].end)
            draw(child, depth + 1);
    }

    std::string m_name;
    QXmlStreamReader m_xml;
    int m_line = 1;
    std::vector<Element> m_elements;
    std::vector<std::size_t> m_open;
    QMultiHash<QString, std::size_t> m_byId;
    int m_drawn = 0;
    std::optional<Diagnostic> m_fault;
};

} // namespace

bool keepsWithinBounds(const SourceFile& drawing, Diagnostics& problems)
{
    const std::optional<Diagnostic> fault = SvgBounds(drawing).firstFault();
    if (fault)
        problems.push_back(*fault);
    return !fault;
}

} // namespace ratking::ui
