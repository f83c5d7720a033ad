#include "ui/audio/mixer.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace ratking::ui {
namespace {

/// Loudness is heard roughly as the square root of amplitude.
float gainOfVolume(int percent)
{
    const float share = static_cast<float>(std::clamp(percent, 0, 100)) / 100;
    return share * share;
}

/// A quarter sine, so that the power of two pieces adds up to one all through a crossfade.
float gainOfFade(int fade)
{
    if (fade == Mixer::crossfadeFrames)
        return 1;
    return std::sin(static_cast<float>(fade) / Mixer::crossfadeFrames * std::numbers::pi_v<float>
                    / 2);
}

void readLooping(Recording& recording, std::span<AudioFrame> frames)
{
    frames = frames.subspan(recording.read(frames));
    while (!frames.empty()) {
        recording.rewind();
        const std::size_t count = recording.read(frames);
        if (count == 0) // An empty recording would be rewound for ever.
            break;
        frames = frames.subspan(count);
    }
    std::ranges::fill(frames, AudioFrame{});
}

} // namespace

void Mixer::Sum::add(AudioFrame frame, float gain)
{
    left += static_cast<float>(frame.left) * gain;
    right += static_cast<float>(frame.right) * gain;
}

void Mixer::playMusic(std::unique_ptr<Recording> piece)
{
    for (Piece& playing : m_pieces)
        playing.leaving = true;
    dropFadedPieces();
    if (piece)
        m_pieces.push_back({std::move(piece)});
}

void Mixer::playEffect(std::unique_ptr<Recording> effect)
{
    if (!effect)
        return;
    if (m_effects.size() == mostEffects)
        m_effects.erase(m_effects.begin());
    m_effects.push_back(std::move(effect));
}

bool Mixer::isSilent() const
{
    return m_effects.empty() && std::ranges::all_of(m_pieces, [this](const Piece& piece) {
               return m_held && piece.fade == 0;
           });
}

void Mixer::setMusicVolume(int percent)
{
    m_musicGain = gainOfVolume(percent);
}

void Mixer::setEffectsVolume(int percent)
{
    m_effectsGain = gainOfVolume(percent);
}

void Mixer::mix(std::span<AudioFrame> out)
{
    m_decoded.resize(out.size());
    m_sums.assign(out.size(), {});

    for (Piece& piece : m_pieces)
        addPiece(piece);
    dropFadedPieces();

    for (auto& effect : m_effects) {
        if (!addEffect(*effect))
            effect.reset();
    }
    std::erase(m_effects, nullptr);

    for (std::size_t i = 0; i < out.size(); ++i)
        out[i] = limit(m_sums[i]);
}

void Mixer::addPiece(Piece& piece)
{
    if (m_held && piece.fade == 0)
        return;
    readLooping(*piece.recording, m_decoded);
    for (std::size_t i = 0; i < m_sums.size(); ++i) {
        piece.fade =
            std::clamp(piece.fade + (piece.leaving || m_held ? -1 : 1), 0, crossfadeFrames);
        m_sums[i].add(m_decoded[i], m_musicGain * gainOfFade(piece.fade));
    }
}

bool Mixer::addEffect(Recording& effect)
{
    const std::size_t count = effect.read(m_decoded);
    for (std::size_t i = 0; i < count; ++i)
        m_sums[i].add(m_decoded[i], m_effectsGain);
    return count == m_decoded.size();
}

// Turns everything down at once for a peak and back up slowly, which keeps the shape of the wave
// where cutting off its top would buzz.
AudioFrame Mixer::limit(Sum sum)
{
    constexpr float recoveryPerFrame = 2.0F / framesPerSecond;
    m_limiterGain = std::min(1.0F, m_limiterGain + recoveryPerFrame);
    const float peak = std::max(std::abs(sum.left), std::abs(sum.right));
    if (peak * m_limiterGain > ceiling)
        m_limiterGain = ceiling / peak;
    return {static_cast<std::int16_t>(std::lround(sum.left * m_limiterGain)),
            static_cast<std::int16_t>(std::lround(sum.right * m_limiterGain))};
}

void Mixer::dropFadedPieces()
{
    std::erase_if(m_pieces, [](const Piece& piece) { return piece.leaving && piece.fade == 0; });
}

} // namespace ratking::ui
