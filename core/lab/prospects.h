#pragma once

#include "core/lab/detours.h"
#include "core/lab/landmarks.h"

namespace ratking::lab {

/// The line ids of a node's own options.
std::vector<std::string> answersOf(const story::Node& node, const story::Program& program);

/// The node that runs when a piece is used or touched, if any.
std::string nodeOf(const world::Piece& piece);

/// The answers that no game has yet been offered, and when a node is worth running again for them.
class Prospects {
public:
    /// `seen` is the search's growing set of the detours that were open. Both must outlive this.
    Prospects(const content::Content& content, const std::set<Detour>& seen)
        : m_content(content),
          m_seen(seen)
    {
    }

    /// Whether one lies in the node, or in those that it jumps to.
    bool liesBehind(const std::string& node);
    /// True once for each past that those nodes can tell apart, while one lies behind it. `place`
    /// is where in the node the game stands.
    bool isNewApproach(const std::string& node, const std::string& place,
                       const campaign::State& state);

private:
    struct Prospect {
        std::vector<std::string> answers;
        Questions asked;
        content::ById<std::set<std::string>> approaches; ///< By place.
    };

    Prospect& prospectOf(const std::string& node);

    const content::Content& m_content;
    const std::set<Detour>& m_seen;
    content::ById<Prospect> m_byNode;
};

} // namespace ratking::lab
