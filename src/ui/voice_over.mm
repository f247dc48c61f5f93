#include "ui/voice_over.hpp"

#import <AppKit/AppKit.h>

namespace nevasca::ui {

void tellVoiceOver(const QString& message) {
    NSAccessibilityPostNotificationWithUserInfo(
        NSApp, NSAccessibilityAnnouncementRequestedNotification, @{
            NSAccessibilityAnnouncementKey : message.toNSString(),
            NSAccessibilityPriorityKey : @(NSAccessibilityPriorityMedium)
        });
}

} // namespace nevasca::ui
