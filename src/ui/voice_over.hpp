#pragma once

#include <QString>

namespace nevasca::ui {

/// Defined only for macOS with a Qt before 6.8, which has no event that VoiceOver speaks.
void tellVoiceOver(const QString& message);

} // namespace nevasca::ui
