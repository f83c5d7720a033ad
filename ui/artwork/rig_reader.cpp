#include "ui/artwork/rig_reader.h"

#include "core/base/spelling.h"
#include "core/content/fields.h"
#include "ui/storage/files.h"

#include <QDir>

#include <algorithm>

namespace ratking::ui {
namespace {

using content::Field;
using content::Fields;

constexpr int farthest = 2000;
constexpr int mostDegrees = 720;

qreal readDecimal(const Field& field, Hundredths least, Hundredths most)
{
    return field.factor(least, most) / 100.0;
}

std::vector<qreal> readNumbers(const Field& field, int limit)
{
    std::vector<qreal> numbers;
    for (const Field& item : field.items())
        numbers.push_back(item.integer(-limit, limit));
    return numbers;
}

QPointF readPoint(const Field& field)
{
    const std::vector<qreal> numbers = readNumbers(field, farthest);
    if (numbers.size() == 2)
        return {numbers[0], numbers[1]};
    if (field)
        field.report(RK_PHRASE("Rig", "'%1' must be a point: [x, y]").arg(field.key()));
    return {};
}

QEasingCurve readEase(const Field& field)
{
    constexpr std::array curves{QEasingCurve::InOutSine, QEasingCurve::OutQuart,
                                QEasingCurve::OutBack, QEasingCurve::OutBounce};
    return curves.at(field.oneOf({"smooth", "snap", "overshoot", "bounce"}).value_or(0));
}

/// Fills a figure's rig from its file, and from the shared poses which that file names.
class RigReader {
public:
    RigReader(const std::vector<std::string>& drawn, const QStringList& poseFolders, Rig& rig,
              Diagnostics& problems)
        : m_drawn(drawn),
          m_poseFolders(poseFolders),
          m_rig(rig),
          m_problems(problems)
    {
    }

    void read(Fields& file)
    {
        if (const Field size = file.optional("size"))
            m_rig.size = readDecimal(size, 10, 1000);
        readParts(file.required("parts"));
        m_rig.threads = readMarks(file.optional("threads"));
        m_rig.soles = readMarks(file.optional("soles"));
        for (const Field& shared : file.optional("poses").items())
            readSharedPoses(shared);
        readPoses(file);
    }

private:
    std::optional<std::size_t> partNamed(const std::string& name, const Field& where) const
    {
        if (const auto found = std::ranges::find(m_names, name); found != m_names.end())
            return found - m_names.begin();
        where.report(RK_PHRASE("Rig", "the figure has no part '%1'").arg(name),
                     nearestName(name, m_names));
        return std::nullopt;
    }

    void readParts(const Field& table)
    {
        const std::vector<Field> entries = table.entries();
        if (table.isTable() && entries.empty())
            table.report(RK_PHRASE("Rig", "a figure needs at least one part"));
        for (const Field& entry : entries) {
            m_names.push_back(entry.key());
            m_rig.parts.push_back({entry.key()});
        }
        Motion atRest;
        atRest.stance.joints.resize(entries.size());
        atRest.swings.resize(entries.size());
        for (std::size_t part = 0; part < entries.size(); ++part) {
            entries[part].table([&](Fields& fields) {
                readPart(part, fields);
                atRest.stance.joints[part].opacity = fields.optional("hidden").boolean() ? 0 : 1;
            });
        }
        m_rig.motions.values.fill(atRest);
    }

    void readPart(std::size_t index, Fields& fields)
    {
        Rig::Part& part = m_rig.parts[index];
        if (std::ranges::count(m_drawn, part.name) == 0) {
            fields.self().report(
                RK_PHRASE("Rig", "nothing in the drawing has the id '%1'").arg(part.name),
                nearestName(part.name, m_drawn));
        }
        part.pin = readPoint(fields.optional("pin"));
        part.lag = readDecimal(fields.optional("lag"), 0, 200);
        if (const Field on = fields.optional("on"))
            part.parent = partNamed(on.text(), on);

        // Each link is checked as it is made, so the only possible ring is through this part.
        for (auto link = part.parent; link; link = m_rig.parts[*link].parent) {
            if (link == index) {
                fields.self().report(RK_PHRASE("Rig", "'%1' hangs from itself").arg(part.name));
                part.parent.reset();
                return;
            }
        }
    }

    std::vector<Rig::Mark> readMarks(const Field& table) const
    {
        std::vector<Rig::Mark> marks;
        forEachPart(table, [&](std::size_t part, const Field& points) {
            for (const Field& point : points.items())
                marks.push_back({part, readPoint(point)});
        });
        return marks;
    }

    void readSharedPoses(const Field& name)
    {
        const std::string id = name.id();
        if (id.empty())
            return;
        std::vector<std::string> known;
        for (const QString& folder : m_poseFolders) {
            for (const QFileInfo& shared : QDir(folder).entryInfoList({"*.toml"})) {
                known.push_back(shared.completeBaseName().toStdString());
                if (known.back() != id)
                    continue;
                if (const std::optional<SourceFile> file = readFile(shared.filePath(), m_problems))
                    content::readToml(*file, m_problems,
                                      [this](Fields& poses) { readPoses(poses); });
                return;
            }
        }
        name.report(RK_PHRASE("Rig", "there are no shared poses called '%1'").arg(id),
                    nearestName(id, known));
    }

    void readPoses(Fields& file)
    {
        for (const Pose pose : allOf<Pose>()) {
            file.optional(std::string(nameOf(pose))).table([&](Fields& fields) {
                Motion& motion = m_rig.motions[pose];
                if (const Field seconds = fields.optional("seconds"))
                    motion.seconds = readDecimal(seconds, 1, 500);
                if (const Field ease = fields.optional("ease"))
                    motion.ease = readEase(ease);
                readStance(fields, motion.stance);
                if (pose == Pose::Idle || pose == Pose::Walk)
                    readLoop(fields, motion);
            });
        }
    }

    void readStance(Fields& fields, Stance& stance) const
    {
        if (const Field offset = fields.optional("offset"))
            stance.offset = readPoint(offset);
        forEachPart(fields.optional("turn"), [&](std::size_t part, const Field& degrees) {
            stance.joints[part].turn = degrees.integer(-mostDegrees, mostDegrees);
        });
        forEachPart(fields.optional("shift"), [&](std::size_t part, const Field& point) {
            stance.joints[part].shift = readPoint(point);
        });
        forEachPart(fields.optional("show"), [&](std::size_t part, const Field& shown) {
            stance.joints[part].opacity = shown.boolean() ? 1 : 0;
        });
    }

    void readLoop(Fields& fields, Motion& motion) const
    {
        if (const Field loop = fields.optional("loop"))
            motion.loopSeconds = readDecimal(loop, 10, 6000);
        if (const Field bob = fields.optional("bob"))
            motion.bob = readNumbers(bob, farthest);
        forEachPart(fields.optional("swing"), [&](std::size_t part, const Field& keys) {
            motion.swings[part] = readNumbers(keys, mostDegrees);
        });
    }

    /// Walks a table whose keys are the names of parts.
    void forEachPart(const Field& table,
                     const std::function<void(std::size_t, const Field&)>& readEntry) const
    {
        for (const Field& entry : table.entries()) {
            if (const std::optional<std::size_t> part = partNamed(entry.key(), entry))
                readEntry(*part, entry);
        }
    }

    const std::vector<std::string>& m_drawn;
    const QStringList& m_poseFolders;
    Rig& m_rig;
    Diagnostics& m_problems;
    std::vector<std::string> m_names;
};

} // namespace

std::optional<Rig> readRig(const QString& path, const std::vector<std::string>& drawn,
                           const QStringList& poseFolders, Diagnostics& problems)
{
    const std::optional<SourceFile> file = readFile(path, problems);
    Rig rig;
    RigReader reader(drawn, poseFolders, rig, problems);
    if (!file || !content::readToml(*file, problems, [&](Fields& fields) { reader.read(fields); }))
        return std::nullopt;
    return rig;
}

} // namespace ratking::ui
