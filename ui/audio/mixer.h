#pragma once

#include "ui/audio/recording.h"

#include <memory>
#include <vector>

namespace ratking::ui {

/// Adds looping music and one-off effects into one signal. It knows no device, thread or clock.
class Mixer {
public:
    static constexpr int crossfadeFrames = framesPerSecond * 4 / 5;
    static constexpr std::size_t mostEffects = 16;
    /// No sample of the output is larger than this.
    static constexpr int ceiling = 32000;

    /// Fades to this piece from whatever is playing, or to silence if it is null.
    void playMusic(std::unique_ptr<Recording> piece);
    /// Held music fades out, and goes on from that place when it is let go.
    void holdMusic(bool held) { m_held = held; }
    /// Whether there is nothing to hear until something is played or let go.
    bool isSilent() const;

    /// Beyond mostEffects at once, the oldest gives way.
    void playEffect(std::unique_ptr<Recording> effect);

    /// From 0 to 100, in steps that sound even.
    void setMusicVolume(int percent);
    void setEffectsVolume(int percent);

    /// Overwrites `out` with what comes next.
    void mix(std::span<AudioFrame> out);

private:
    struct Piece {
        std::unique_ptr<Recording> recording;
        int fade = 0; ///< From 0, silent, to crossfadeFrames.
        bool leaving = false;
    };

    /// A frame with room for more than full scale.
    struct Sum {
        float left = 0;
        float right = 0;

        void add(AudioFrame frame, float gain);
    };

    void addPiece(Piece& piece);
    /// Returns whether the effect has more to play.
    bool addEffect(Recording& effect);
    AudioFrame limit(Sum sum);
    void dropFadedPieces();

    std::vector<Piece> m_pieces;
    std::vector<std::unique_ptr<Recording>> m_effects;
    bool m_held = false;
    float m_musicGain = 1;
    float m_effectsGain = 1;
    float m_limiterGain = 1;
    std::vector<AudioFrame> m_decoded;
    std::vector<Sum> m_sums;
};

} // namespace ratking::ui
