#include "core/content/content.h"

namespace ratking::content {

std::vector<const Chapter*> Content::everyChapter() const
{
    std::vector<const Chapter*> all;
    for (const std::vector<Chapter>* list : {&chapters, &epilogues, &asides}) {
        for (const Chapter& one : *list)
            all.push_back(&one);
    }
    return all;
}

const Chapter* Content::chapter(std::string_view id) const
{
    for (const std::vector<Chapter>* list : {&chapters, &epilogues, &asides}) {
        if (const auto found = std::ranges::find(*list, id, &Chapter::id); found != list->end())
            return &*found;
    }
    return nullptr;
}

bool Content::isEpilogue(std::string_view chapterId) const
{
    return std::ranges::count(epilogues, chapterId, &Chapter::id) > 0;
}

std::size_t Content::orderOf(std::string_view chapterId) const
{
    if (isEpilogue(chapterId))
        return chapters.size() - 1;
    return static_cast<std::size_t>(std::ranges::find(chapters, chapterId, &Chapter::id)
                                    - chapters.begin());
}

} // namespace ratking::content
