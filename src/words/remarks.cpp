// What each character says. A bubble holds about 30 letters.

#include "words/contexts.hpp"
#include "words/neighbours.hpp"

namespace nevasca::words {
namespace {

QStringList remarksOfBuilder(Occasion occasion) {
    switch (occasion) {
    case Occasion::Arrived:
        return {
            //: Tito, a calm carpenter, as the game begins
            NeighbourText::tr("Let's build something!"),
            //: Tito, a calm carpenter, as the game begins
            NeighbourText::tr("Good walls, good winter."),
        };
    case Occasion::Built:
        return {
            //: Tito, a calm carpenter, on gaining an Animal, Heat or Ally
            NeighbourText::tr("Solid work."),
            //: Tito, a calm carpenter, on gaining an Animal, Heat or Ally
            NeighbourText::tr("One plank at a time."),
            //: Tito, a calm carpenter, on gaining an Animal, Heat or Ally
            NeighbourText::tr("Now that's cosy."),
        };
    case Occasion::Cooked:
        return {
            //: Tito, a calm carpenter, on gaining a Food with no raid
            NeighbourText::tr("Time for a lunch break."),
            //: Tito, a calm carpenter, on gaining a Food with no raid
            NeighbourText::tr("That goes on the new shelf."),
        };
    case Occasion::JustMissed:
        return {
            //: Tito, a calm carpenter, on failing a test by 1
            NeighbourText::tr("Ow, my thumb!"),
            //: Tito, a calm carpenter, on failing a test by 1
            NeighbourText::tr("Should have measured twice."),
        };
    case Occasion::Stole:
        return {
            //: Tito, a calm carpenter, on winning a raid
            NeighbourText::tr("Just borrowing it."),
            //: Tito, a calm carpenter, on winning a raid
            NeighbourText::tr("Your door was loose."),
        };
    case Occasion::Repelled:
        return {
            //: Tito, a calm carpenter, after raiding in vain
            NeighbourText::tr("Hm. Well built."),
            //: Tito, a calm carpenter, after raiding in vain
            NeighbourText::tr("Who made that door?"),
        };
    case Occasion::Robbed:
        return {
            //: Tito, a calm carpenter, on losing a Food to a raid
            NeighbourText::tr("I need a better lock."),
            //: Tito, a calm carpenter, on losing a Food to a raid
            NeighbourText::tr("There's a gap in my wall!"),
        };
    case Occasion::Defended:
        return {
            //: Tito, a calm carpenter, on beating off a raid
            NeighbourText::tr("Built to last."),
            //: Tito, a calm carpenter, on beating off a raid
            NeighbourText::tr("Not a scratch."),
        };
    case Occasion::NearlyWon:
        return {
            //: Tito, a calm carpenter, with one Food to go
            NeighbourText::tr("One more nail…"),
            //: Tito, a calm carpenter, with one Food to go
            NeighbourText::tr("Only the roof to go."),
        };
    case Occasion::Won:
        return {
            //: Tito, a calm carpenter, on winning the game
            NeighbourText::tr("A job well done!"),
            //: Tito, a calm carpenter, on winning the game
            NeighbourText::tr("Come in, it's warm!"),
        };
    case Occasion::Lost:
        return {
            //: Tito, a calm carpenter, on losing the game
            NeighbourText::tr("Back to the workbench."),
            //: Tito, a calm carpenter, on losing the game
            NeighbourText::tr("Fine work, neighbour."),
        };
    }
    Q_UNREACHABLE();
}

QStringList remarksOfRaider(Occasion occasion) {
    switch (occasion) {
    case Occasion::Arrived:
        return {
            //: Kika, a cheeky girl, as the game begins
            NeighbourText::tr("Lock your doors!"),
            //: Kika, a cheeky girl, as the game begins
            NeighbourText::tr("Ooh, nice pantries!"),
        };
    case Occasion::Built:
        return {
            //: Kika, a cheeky girl, on gaining an Animal, Heat or Ally
            NeighbourText::tr("My gang is growing!"),
            //: Kika, a cheeky girl, on gaining an Animal, Heat or Ally
            NeighbourText::tr("This will come in handy."),
        };
    case Occasion::Cooked:
        return {
            //: Kika, a cheeky girl, on gaining a Food with no raid
            NeighbourText::tr("I didn't even steal it!"),
            //: Kika, a cheeky girl, on gaining a Food with no raid
            NeighbourText::tr("Cooking? So slow!"),
        };
    case Occasion::JustMissed:
        return {
            //: Kika, a cheeky girl, on failing a test by 1
            NeighbourText::tr("Oh, come on!"),
            //: Kika, a cheeky girl, on failing a test by 1
            NeighbourText::tr("These dice hate me!"),
        };
    case Occasion::Stole:
        return {
            //: Kika, a cheeky girl, on winning a raid
            NeighbourText::tr("Mine now!"),
            //: Kika, a cheeky girl, on winning a raid
            NeighbourText::tr("Thanks for dinner!"),
            //: Kika, a cheeky girl, on winning a raid
            NeighbourText::tr("Catch me if you can!"),
        };
    case Occasion::Repelled:
        return {
            //: Kika, a cheeky girl, after raiding in vain
            NeighbourText::tr("I was only visiting!"),
            //: Kika, a cheeky girl, after raiding in vain
            NeighbourText::tr("I'll be back!"),
            //: Kika, a cheeky girl, after raiding in vain
            NeighbourText::tr("I slipped on the ice!"),
        };
    case Occasion::Robbed:
        return {
            //: Kika, a cheeky girl, on losing a Food to a raid
            NeighbourText::tr("Hey! That's my trick!"),
            //: Kika, a cheeky girl, on losing a Food to a raid
            NeighbourText::tr("Thief! Oh, wait…"),
        };
    case Occasion::Defended:
        return {
            //: Kika, a cheeky girl, on beating off a raid
            NeighbourText::tr("Too slow!"),
            //: Kika, a cheeky girl, on beating off a raid
            NeighbourText::tr("I know all the tricks."),
        };
    case Occasion::NearlyWon:
        return {
            //: Kika, a cheeky girl, with one Food to go
            NeighbourText::tr("One more. Whose shall it be?"),
            //: Kika, a cheeky girl, with one Food to go
            NeighbourText::tr("My sack is nearly full!"),
        };
    case Occasion::Won:
        return {
            //: Kika, a cheeky girl, on winning the game
            NeighbourText::tr("The perfect crime!"),
            //: Kika, a cheeky girl, on winning the game
            NeighbourText::tr("All mine! Want some?"),
        };
    case Occasion::Lost:
        return {
            //: Kika, a cheeky girl, on losing the game
            NeighbourText::tr("No fair! Again!"),
            //: Kika, a cheeky girl, on losing the game
            NeighbourText::tr("Next time, watch out!"),
        };
    }
    Q_UNREACHABLE();
}

QStringList remarksOfCook(Occasion occasion) {
    switch (occasion) {
    case Occasion::Arrived:
        return {
            //: Dalva, a kindly grandmother, as the game begins
            NeighbourText::tr("I'll put the kettle on."),
            //: Dalva, a kindly grandmother, as the game begins
            NeighbourText::tr("Have you eaten, dears?"),
        };
    case Occasion::Built:
        return {
            //: Dalva, a kindly grandmother, on gaining an Animal, Heat or Ally
            NeighbourText::tr("Just what my kitchen needs."),
            //: Dalva, a kindly grandmother, on gaining an Animal, Heat or Ally
            NeighbourText::tr("How homely!"),
        };
    case Occasion::Cooked:
        return {
            //: Dalva, a kindly grandmother, on gaining a Food with no raid
            NeighbourText::tr("Just like Mother's!"),
            //: Dalva, a kindly grandmother, on gaining a Food with no raid
            NeighbourText::tr("Saved for a cold day."),
            //: Dalva, a kindly grandmother, on gaining a Food with no raid
            NeighbourText::tr("Doesn't that smell good?"),
        };
    case Occasion::JustMissed:
        return {
            //: Dalva, a kindly grandmother, on failing a test by 1
            NeighbourText::tr("It needed a pinch more."),
            //: Dalva, a kindly grandmother, on failing a test by 1
            NeighbourText::tr("Oh, it's burnt!"),
        };
    case Occasion::Stole:
        return {
            //: Dalva, a kindly grandmother, on winning a raid
            NeighbourText::tr("It was getting cold, dear."),
            //: Dalva, a kindly grandmother, on winning a raid
            NeighbourText::tr("I'll return the dish."),
        };
    case Occasion::Repelled:
        return {
            //: Dalva, a kindly grandmother, after raiding in vain
            NeighbourText::tr("I only came for sugar."),
            //: Dalva, a kindly grandmother, after raiding in vain
            NeighbourText::tr("Oh, my knees."),
        };
    case Occasion::Robbed:
        return {
            //: Dalva, a kindly grandmother, on losing a Food to a raid
            NeighbourText::tr("You could have asked!"),
            //: Dalva, a kindly grandmother, on losing a Food to a raid
            NeighbourText::tr("That was for Sunday!"),
        };
    case Occasion::Defended:
        return {
            //: Dalva, a kindly grandmother, on beating off a raid
            NeighbourText::tr("Paws off my pots!"),
            //: Dalva, a kindly grandmother, on beating off a raid
            NeighbourText::tr("Not before dinner!"),
        };
    case Occasion::NearlyWon:
        return {
            //: Dalva, a kindly grandmother, with one Food to go
            NeighbourText::tr("Somebody lay the table!"),
            //: Dalva, a kindly grandmother, with one Food to go
            NeighbourText::tr("Only dessert to go."),
        };
    case Occasion::Won:
        return {
            //: Dalva, a kindly grandmother, on winning the game
            NeighbourText::tr("Dinner is served!"),
            //: Dalva, a kindly grandmother, on winning the game
            NeighbourText::tr("Seconds for everyone!"),
        };
    case Occasion::Lost:
        return {
            //: Dalva, a kindly grandmother, on losing the game
            NeighbourText::tr("You must give me the recipe."),
            //: Dalva, a kindly grandmother, on losing the game
            NeighbourText::tr("Well played, dear."),
        };
    }
    Q_UNREACHABLE();
}

} // namespace

QStringList remarksOf(bots::Character character, Occasion occasion) {
    switch (character) {
    case bots::Character::Builder: return remarksOfBuilder(occasion);
    case bots::Character::Raider: return remarksOfRaider(occasion);
    case bots::Character::Cook: return remarksOfCook(occasion);
    }
    Q_UNREACHABLE();
}

} // namespace nevasca::words
