#pragma once

// Keyboard focus navigation within one layer. Qt's own order is that of creation, which a hand of
// cards that come and go would scramble.

#include <QWidget>

namespace nevasca::ui {

/// All that can take the focus, in the order of stacking.
QWidgetList focusableIn(QWidget* layer);

/// The Tab stop after (or before) `from`, going round; with no `from`, the first.
QWidget* nextStop(QWidget* layer, const QWidget* from, bool forwards);

/// Arrow keys that are pressed inside `area` stay inside, and those pressed outside stay outside,
/// as long as there is somewhere to go. So what `area` holds never decides where else they land.
void fenceFocus(QWidget& area);

/// The nearest thing in the direction of an arrow key; null for any other key.
QWidget* neighbourOf(QWidget* layer, const QWidget* from, int key);

} // namespace nevasca::ui
