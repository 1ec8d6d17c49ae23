.so sources/layout.ms
.TL
warcast: predicting the reconquest
.LP
An army of one fantasy race marches across a map, fights its enemies and rests with its allies.
The exercise asks whether it arrives, with how many warriors and in how many days and, for extra credit,
how to win most cheaply when it does not.
A second exercise asks for a battle of Risk.
This report tells how the problem was thought through, how its open points were settled, and how the work divides.
.NH
How the problem was thought through
.NH 2
Three questions, in order
.LP
The army takes the shortest road whatever waits on it.
So the route can be chosen first, by looking at roads alone, and that is a question about any graph.
What happens along the route is a second question, about armies, in which the map only supplies a list of stops.
What one warrior does on its turn is a third, and only there do the races differ.
Keeping the three apart gives the two patterns that the exercise asks for their natural places:
one map that all can reach, and an army that attacks, suffers and rests just as a single warrior does.
.NH 2
The same state has the same future
.LP
The exercise asks for a prediction, so every rule was read in the way that needs no dice.
A warrior's future then depends on its present state and on nothing else.
Most of the design follows from that one observation.
.IP \(bu 2
Warriors in the same state need not be told apart.
An army is a few groups of equals, whatever its size.
.IP \(bu 2
Only the two at the front fight, and they have few states, so a long battle soon returns to a position that it has been in.
From there it must repeat itself, and the repeats can be counted instead of fought.
A trillion against a trillion costs about as much as a thousand against a thousand.
.IP \(bu 2
A recorded run can be played again and must come out the same, so any change to a race shows as one particular blow that differs.
.LP
The price is that a race cannot affect anyone but the enemy before it.
None of the four needs to.
.LP
An army of several races needs no further rule: it is more groups in the same line.
Their order can decide a battle, and no rule of thumb gives the best one, so with few groups every order is tried.
.NH 2
New races, and chance
.LP
Other editions of the exercise have races that poison, and a designer wants ones that dodge or strike twice.
So a race can be a short text file, and may roll dice, provided that it asks the engine for them.
Its future then depends on its state and its rolls, and the engine can try every roll instead of drawing one.
That gives the exact odds of a duel.
A battle is a series of duels and a march a series of battles, so their odds follow.
.LP
A huge battle is the same step many times over, from one fallen enemy to the next.
The effect of many such steps can be worked out at once, much as interest is compounded without going year by year.
That shortcut fails for some races, such as those whose losses never vary, so it is checked each time and the long way is kept.
When there are too many states for either, the odds are estimated from many runs, and the answer says so.
.NH 2
The cheapest way to win
.LP
It is tempting to list routes from the shortest up until one wins, but there are too many.
It is also tempting to keep only the best army that reaches each village, but there is no single best:
a slower army may be larger, and a rested one is not always stronger.
A rested Wrives will not strike first, so one enemy of its own race defeats any number of them.
.LP
What can be said safely is narrower.
Of two armies in the very same state at the same village, one that is neither later nor smaller is at least as good.
The search keeps every arrival that this rule cannot discard, and extends the most promising first.
It lets routes loop at first, and forbids a loop only where one would pay, as resting twice with one ally does.
The problem is hard in general, so the search has a budget.
It calls a route the best, or a map hopeless, only when it has proved so; otherwise it gives the best route known and a bound.
.NH 2
Risk
.LP
One battle of Risk is an anecdote, and players want the odds.
The usual table of every pair of army sizes is exact but grows with their product.
While both sides roll full hands, however, every wave follows the same law, and only the way in which the battle
leaves that stretch matters.
Computing just that keeps the odds exact for armies of a hundred million.
The same odds tell a player when to stop, how many troops to leave along a chain of conquests, and where to place new ones.
They also measure luck, which is the troops that a player was expected to lose, less those really lost.
.NH 2
Another reading, or a bug?
.LP
A student whose program gives another answer has often read one sentence differently, and has no bug.
So the readings are kept as data, and can be searched for the fewest differences that give that answer.
A similar search, over a class's answers to many maps, helps a teacher to mark them.
.LP
Answers alone seldom show where a bug is, because one map exercises every rule at once.
It is better to run the program, and to choose each map as one would an experiment.
The first maps have answers that no reading disputes, and reveal where the program prints its numbers.
Later maps add one thing at a time: a choice of routes, a battle, a rest.
The first failure that no reading explains is then a cause rather than a symptom,
and its map is shrunk for as long as it still fails, until it can be followed in a debugger.
A bug can act exactly as a reading does, so the verdict says only how the program behaves.
.NH 2
The people who use it
.LP
Maps are typed by hand and saved by editors and spreadsheets of every kind.
The reader therefore accepts whatever has one sensible meaning, and refuses whatever has two, saying where and why.
A wrong answer given in silence was held to be worse than any refusal.
.LP
Nobody can foresee every question about a battle, so every blow is recorded, and a user's own script can listen to the blows and count what it likes.
.LP
Most students work on Windows, and a Risk player has only a phone at the table.
Writing the rules once for each would let the copies drift apart, so the same engine is built for Linux, for Windows and for the browser.
The exercise is in Spanish, so everything that a person reads is available in Spanish too.
.br
.ne 10c
.NH
How each ambiguity was settled
.LP
Where the exercise is silent, the reading chosen is the one that is deterministic, nearest to its words, and simplest to explain.
Where another reading is also in use, it is an option, and every answer names the rules in force.
.CW "warcast rules"
lists them.
.sp 0.5
.TS H
tab(|);
lb lb lb
lw(3.6c) lw(5.6c) lw(5.2c).
_
Question|Decision|Reason
_
.TH
Who fights?|T{
.na
The two at the front. Turns alternate, after a faint too.
T}|T{
.na
The armies form lines and take turns.
T}
.sp 0.4
What is range for?|T{
.na
Nothing, unless a distance is given.
T}|T{
.na
No distance between the lines is ever stated.
T}
.sp 0.4
T{
.na
Does a miss count as being attacked?
T}|T{
.na
No. Only a blow that lands wakes, distracts or enrages.
T}|T{
.na
A warrior reacts to receiving an attack.
T}
.sp 0.4
T{
.na
Which Wrives attacks deal double?
T}|T{
.na
The second, the fourth and so on. A held turn is no attack.
T}|T{
.na
The first then deals the basic damage.
T}
.sp 0.4
T{
.na
Which two shots in four do Reralopes miss?
T}|T{
.na
Every second one. A miss uses up focus too.
T}|T{
.na
It needs no chance, and holds for any four in a row.
T}
.sp 0.4
T{
.na
Does a Radaiteran's first attack gain?
T}|T{
.na
No: 56, 59, 62. The count is never reset.
T}|T{
.na
The gain is for attacks already made.
T}
.sp 0.4
T{
.na
A Nortaichian heals 4% of what?
T}|T{
.na
Its current health, rounded down, up to its maximum.
T}|T{
.na
Elsewhere the exercise says maximum when it means it.
T}
.sp 0.4
T{
.na
Whose turns end stone and rage?
T}|T{
.na
The warrior's own. Rage lasts two attacks.
T}|T{
.na
Otherwise a rest would wear off before the rear had fought.
T}
.sp 0.4
Do wounds last?|T{
.na
Yes, from battle to battle. Enemies are fresh.
T}|T{
.na
Otherwise a healing rest would have no purpose.
T}
.sp 0.4
T{
.na
What if nobody can win?
T}|T{
.na
After 100,000 turns with no faint, the mission fails.
T}|T{
.na
Two lines out of range would stand for ever.
T}
.sp 0.4
Are roads one-way?|T{
.na
No, unless asked.
T}|T{
.na
A cost is given between a pair of villages.
T}
.sp 0.4
T{
.na
Do stops count in the shortest route?
T}|T{
.na
No, unless asked. They break ties, then the number of roads does, then the ids.
T}|T{
.na
The army takes the least road even if it misses its allies. Ties need one answer.
T}
.sp 0.4
T{
.na
What happens at the two ends?
T}|T{
.na
Nothing at the start. The destination is entered like any village.
T}|T{
.na
It is the land to be won back.
T}
.sp 0.4
T{
.na
Does every village take a day?
T}|T{
.na
An own village, or an empty enemy one, takes none.
T}|T{
.na
Only a battle or a rest is said to.
T}
.sp 0.4
T{
.na
What is the cheapest way to win?
T}|T{
.na
The fewest days, then the most survivors, through no village twice. The least army, and the races that would win, are given too.
T}|T{
.na
Cost is measured in days. With loops, Wrives could rest without end.
T}
.sp 0.4
T{
.na
Can an army have several races?
T}|T{
.na
Yes, in one line, in the order written.
T}|T{
.na
Each warrior follows its own race's rules, so no other rule changes.
T}
.sp 0.4
T{
.na
How many dice defend in Risk?
T}|T{
.na
Up to three. The board game's two are an option.
T}|T{
.na
The exercise says three, and the odds differ greatly.
T}
_
.TE
.LP
Under these rules the exercise's own map is won along villages 1, 2, 3 and 4, with 76 warriors in 25 days.
.br
.ne 10c
.NH
How the work divides
.LP
The boundary between the engine and its plugins was fixed first.
After that, each part below could be built and checked without waiting for the others' insides.
Each is checked against something that does not share its method.
.sp 0.5
.TS H
tab(|);
lb lb lb
lw(3.6c) lw(4.6c) lw(6.2c).
_
Part|Needs|Checked against
_
.TH
The four races|The plugin boundary|T{
.na
Numbered tests, each written before the rule that passes it
T}
.sp 0.4
Shortest paths|Nothing|T{
.na
An independent library, and trying every path
T}
.sp 0.4
Armies and battles|The plugin boundary|T{
.na
The same battles, fought warrior by warrior, or with a group split in two
T}
.sp 0.4
Reading maps|The races' names|T{
.na
One map saved in many ways, and fuzzing
T}
.sp 0.4
The march|Paths, battles and maps|T{
.na
The exercise's example, and each rule alone
T}
.sp 0.4
The cheapest win|The march|T{
.na
Marching every route of small maps
T}
.sp 0.4
T{
.na
Races as text files
T}|T{
.na
The plugin boundary
T}|T{
.na
The four compiled races, event for event
T}
.sp 0.4
T{
.na
Odds of races
T}|T{
.na
Battles and the march
T}|T{
.na
A plain calculation with no shortcuts
T}
.sp 0.4
T{
.na
Explaining and grading
T}|T{
.na
The march
T}|T{
.na
Trying every reading; classes whose readings are known
T}
.sp 0.4
T{
.na
Diagnosing programs
T}|T{
.na
The march, and the readings
T}|T{
.na
Programs with a known bug planted in each
T}
.sp 0.4
Risk|The plugin boundary|T{
.na
The full table of odds, and rolled dice
T}
.sp 0.4
The log|Events|T{
.na
Playing runs again; crashes and full disks
T}
.sp 0.4
T{
.na
Listeners
T}|T{
.na
Events
T}|T{
.na
The same totals live, from the log, and with no repeat skipped
T}
.sp 0.4
T{
.na
Commands and reports
T}|All of the above|T{
.na
Running the manual's own examples; measuring pages in browsers
T}
.sp 0.4
T{
.na
The browser and Windows
T}|T{
.na
The commands
T}|T{
.na
The answers that Linux gives. Windows is tested under Wine.
T}
_
.TE
