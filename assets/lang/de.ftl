### The Silent Bell in German. Model-translated, and not reviewed by a native speaker.

# friends and foes
affects_all-e141ceee3f = Freund und Feind
# anyone
affects_all_one-954504dbe7 = irgendwen
# corpses
affects_corpses-d9dd31349d = Leichen
# a corpse
affects_corpses_one-308e12c080 = eine Leiche
# enemies
affects_enemies-bb6b9e2afc = Gegner
# an enemy
affects_enemies_one-6d81e62833 = einen Gegner
# allies
affects_friends-7ac3dc9fba = Verbündete
# an ally
affects_friends_one-a8dc971364 = einen Verbündeten
# minions
affects_summons-84afe23871 = Diener
# a minion
affects_summons_one-a544538f1a = einen Diener
# {count} days ago
age_days-55d8de1b73 =
    vor { $count } { $count ->
        [one] Tag
       *[other] Tagen
    }
# {count} hours ago
age_hours-ec5578bf68 =
    vor { $count } { $count ->
        [one] Stunde
       *[other] Stunden
    }
# {count} min ago
age_minutes-f341a4f8d8 = vor { $count } Min.
# just now
age_now-3ba8ab5107 = gerade eben
# Under attack! ({key})
alert-e09e020a10 = Angriff! ({ $key })
# The game could not be saved: {reason}
# Leave without saving?
ask_leave_unsaved-02f4120a0e =
    Das Spiel konnte nicht gespeichert werden: { $reason }
    Ohne Speichern verlassen?
# The game that you are playing could not be saved: {reason}
# Load without saving it?
ask_load_unsaved-619e7799a4 =
    Das laufende Spiel konnte nicht gespeichert werden: { $reason }
    Laden, ohne es zu speichern?
# Replace the game in {slot}?
ask_overwrite-ccf3a5a133 = Den Spielstand in { $slot } ersetzen?
# All {points} points:
attribute_all-fb46afafab = Alle { $points } Punkte:
# Each point:
attribute_each-e167aaa295 = Je Punkt:
# Sort
bag_sort-da0da26efc = Sortieren
# {click} to choose a skill
bar_empty-d93c595cbb = { $click }: Fertigkeit wählen
# {key}: your ordinary attack
bar_left-1161193233 = { $key }: dein gewöhnlicher Angriff
# {key}: the skill last used
bar_right-0912715991 = { $key }: die zuletzt benutzte Fertigkeit
# {amount}% {stat}
bonus_percent-147decbd3a = { $amount } % { $stat }
# {amount} {stat}
bonus_plain-4340ec6dfc = { $amount } { $stat }
# {amount} s {stat}
bonus_seconds-47dcc488f5 = { $amount } s { $stat }
# You know no skills yet.
book_empty-74abb2b839 = Du beherrschst noch keine Fertigkeit.
# Drag a skill to the bar, or point at it and press its key. Right click a place in the bar to empty it.
book_help-9e95943586 = Ziehe eine Fertigkeit in die Leiste, oder zeige darauf und drücke ihre Taste. Ein Rechtsklick leert einen Platz der Leiste.
# {click} takes a skill, and {click} on the bar puts it there. {right_click} on a place in the bar empties it.
book_help_keys-11d9dcfc06 = { $click } nimmt eine Fertigkeit, { $click } auf der Leiste legt sie dort ab. { $right_click } leert einen Platz der Leiste.
# Click a skill to put it in the marked place.
book_pick-48a0029f39 = Klicke auf eine Fertigkeit, um sie auf den markierten Platz zu legen.
# {click} puts a skill in the marked place.
book_pick_keys-eeb4ecaaf0 = { $click } legt eine Fertigkeit auf den markierten Platz.
# Backspace
cap_backspace-8ac6495980 = Rücktaste
# Delete
cap_delete-d69f14d9be = Entf
# End
cap_end-21c81711b2 = Ende
# Enter
cap_enter-c3b6c6158c = Enter
# Home
cap_home-96f4a4f99c = Pos1
# Insert
cap_insert-e5c9b9a93d = Einfg
# LMB
cap_lmb-e4a8233d82 = LMT
# MMB
cap_mmb-6c29919421 = MMT
# PageDown
cap_pagedown-ffc160d671 = Bild ↓
# PageUp
cap_pageup-56c9d7423b = Bild ↑
# RMB
cap_rmb-590394a03f = RMT
# Space
cap_space-e8a9e60c6c = Leertaste
# {health} health
class_health-ed9029761c = { $health } Leben
# Uses {resources}
class_uses-57b2f111cf = Nutzt { $resources }
# Click
click-a952059660 = Klick
# {count} × {name}
counted-82bdd3a3a7 = { $count } × { $name }
# The last game ended unexpectedly. Its recording is in {file}
crashed-cebcecb4bc = Das letzte Spiel wurde unerwartet beendet. Die Aufzeichnung liegt in { $file }
# Damage
damage-5a577734c8 = Schaden
# {type} damage
damage_of_type-e20d66859c = { $type }schaden
# {amount} damage
damage_plain-191182f200 = { $amount } Schaden
# {amount} as damage
damage_share-f758f9f6a1 = { $amount } als Schaden
# {amount} as {type} damage
damage_share_typed-86f1e450da = { $amount } als { $type }schaden
# {type} damage taken
damage_taken_of_type-7705908691 = erlittener { $type }schaden
# {amount} {type} damage
damage_typed-a91fa8c63d = { $amount } { $type }schaden
# Slain by {name}.
death_by-42a4dac776 = Getötet durch: { $name }
# Your wounds will mend, for {percent}% of your gold.
death_text-ab0cc598dd = Deine Wunden heilen, für { $percent } % deines Goldes.
# What hurt you at the last
death_wounds-aeb30a51df = Was dich zuletzt verletzt hat
# .
decimal_mark-810825522b = ,
# Advancing
doing_attack_move-132ea38a0b = Rückt vor
# Attacking
doing_focus-32fe0c6e24 = Greift an
# Following
doing_follow-ae595e9b7c = Folgt
# Holding position
doing_hold-48e8569673 = Hält die Stellung
# Marching
doing_move-65d47501d2 = Marschiert
# On patrol
doing_patrol-2710b71657 = Patrouilliert
# On guard
doing_stop-0cf98d08bb = Hält Wache
# for each enemy near {who}
each_enemies-a826e2d3da = für jeden Gegner um { $who }
# for each ally near {who}
each_friends-7ef98030da = für jeden Verbündeten um { $who }
# for each {name} carried
each_items-b9858ee1eb = je { $name } im Gepäck
# for each point of {whose} {name}
each_resource-12a4251a6f = je Punkt { $name }{ $whose }
# for each stack of {name} on {who}
each_stacks_of-b60e9fc5a3 = für jeden Stapel { $name }, der { $who } betrifft
# for each of {whose} minions
each_summons-3aad6e73f7 = je Diener{ $whose }
# {words} after {seconds} s
effect_after-34cfa8315a = { $words } nach { $seconds } s
# {words} at {whom}
effect_aimed-6f479b7c72 = { $words } auf { $whom }
# missiles and lasting ground
effect_anything_cast-2a181a95bc = Geschosse und Bodeneffekte
# inflicts {name} on {whom}
effect_apply-f3ba45fdfa = belegt { $whom } mit { $name }
# {amount} and, where each was, {name}
effect_at_each-e3749a3d41 = { $amount }; an jeder Stelle: { $name }
# casts {name}
effect_cast-1ea409d1fe = wirkt { $name }
# casts {name} ({amount})
effect_cast_for-e617fb8e94 = wirkt { $name } ({ $amount })
# casts {name}, with {amount}% of its damage
effect_cast_with-316ba36baa = wirkt { $name } mit { $amount } % des Schadens
# {words} ({chance}% chance)
effect_chance-b1af3703a8 = { $words } ({ $chance } % Chance)
# shuts a door or a chest
effect_close-de9115843f = schließt eine Tür oder Truhe
# uses the item up, and gives its powers to {whom}
effect_consume-beb0cb205c = verbraucht den Gegenstand und überträgt seine Kräfte auf { $whom }
# offers crafting
effect_craft-1061ef05ed = bietet Handwerk an
# deals {amount} to {whom}
effect_damage-755456c6f7 = trifft { $whom } für { $amount }
# sets the difficulty to {name}
effect_difficulty-d67f5fb785 = setzt die Schwierigkeit auf { $name }
# removes {name} from {whom}
effect_dispel-ddf71be438 = befreit { $whom } von { $name }
# removes {name} from {whom}, up to {amount} stacks
effect_dispel_stacks-f38b3922e0 = befreit { $whom } von bis zu { $amount } Stapeln { $name }
# drops treasure
effect_drop-67a4e7a487 = lässt Schätze fallen
# for {amount} in the bag, {name}
effect_each_in_bag-b3dabb2a42 = für { $amount } im Gepäck: { $name }
# for {amount} in the stash, {name}
effect_each_in_stash-c12ae0cf2f = für { $amount } im Lager: { $name }
# for {amount} on the ground nearby, {name}
effect_each_on_ground-04ea65b872 = für { $amount } am Boden in der Nähe: { $name }
# for {amount} worn by {whom}, {name}
effect_each_worn-5521946545 = für { $amount }, getragen durch { $whom }: { $name }
# gives {amount} gold
effect_earn-78c9e55048 = gibt { $amount } Gold
# {one}; otherwise {other}
effect_else-be064ecdbb = { $one }; sonst { $other }
# destroys enemies' {name} within {amount} paces
effect_erase-be2ad39460 = zerstört gegnerische { $name } im Umkreis von { $amount } Schritt
# ends your {name} within {amount} paces
effect_erase_own-f60d3dd517 = beendet deine { $name } im Umkreis von { $amount } Schritt
# swaps {amount} with {name}
effect_exchange-b9c8d58a00 = tauscht { $amount } mit { $name }
# gives {amount} experience
effect_experience-97cd575aca = gibt { $amount } Erfahrung
# fails the quest {name}
effect_fail-670f7094ce = lässt die Quest { $name } scheitern
# makes {whom} follow
effect_follow-49c588dbe2 = lässt { $whom } folgen
# takes {amount} experience
effect_forget-e2ac7d6ba6 = kostet { $amount } Erfahrung
# {name}, from {whom}
effect_from-0c10a4b297 = { $name }, ausgeführt durch { $whom }
# gives {whom} {amount} {name}
effect_gain-cd505c7c6b = erzeugt { $amount } { $name } für { $whom }
# gives {name}
effect_give-e79818225d = gibt { $name }
# sends {whom} to {name}
effect_go-602a0792df = schickt { $whom } nach { $name }
# gives {whom} {name}
effect_grant-4e64ddaec0 = stärkt { $whom } mit { $name }
# heals {whom} for {amount} health
effect_heal-70230eaa38 = heilt { $whom } um { $amount } Leben
# restores the whole party
effect_heal_party-d5d2dad85d = heilt die ganze Gruppe
# heals {whom} for {amount}
effect_heal_share-164f3828f8 = heilt { $whom } um { $amount }
# {words} if {condition}
effect_if-f1e5c82e7d = { $words }, wenn { $condition }
# makes {whom} side with {name}
effect_join-fce1c3cb22 = bringt { $whom } auf die Seite von { $name }
# destroys {whom}
effect_kill-b0af954c06 = vernichtet { $whom }
# {words} for {seconds} s
effect_lasting-596944a1fc = { $words } ({ $seconds } s)
# gives the item's powers to {whom}
effect_lend-440db90e92 = überträgt die Kräfte des Gegenstands auf { $whom }
# shakes treasure out of {whom}
effect_loot-275773adb6 = bringt { $whom } um Schätze
# takes {amount} {name} from {whom}
effect_lose-a9863b913c = kostet { $whom } { $amount } { $name }
# loses the game
effect_lose_game-1febb1b926 = das Spiel ist verloren
# does nothing
effect_nothing-e304ce1fa1 = nichts geschieht
# opens a door or a chest
effect_open-ec94c96bbe = öffnet eine Tür oder Truhe
# costs {amount} gold
effect_pay-1b70315288 = kostet { $amount } Gold
# makes peace between {name}
effect_peace-926a884172 = stiftet Frieden zwischen { $name }
# at random, {name}
effect_pick-70c73e2ed8 = zufällig: { $name }
# gives {whom} {amount} attribute points
effect_points-485bc72e48 = { $amount } Attributpunkte für { $whom }
# gives {whom} an attribute point
effect_points_one-b7b292df59 = ein Attributpunkt für { $whom }
# pulls {whom} closer
effect_pull-c9fe6768f7 = zieht { $whom } heran
# knocks {whom} back
effect_push-8f3eac702d = stößt { $whom } zurück
# puts the item in the bag
effect_put_bag-d5b6ce7a32 = legt den Gegenstand ins Gepäck
# drops the item
effect_put_ground-357be3e494 = lässt den Gegenstand fallen
# puts the item in the stash
effect_put_stash-c3d3a1ba90 = legt den Gegenstand ins Lager
# raises {whom} with {amount}% health, to serve
effect_raise-cf1acc3b21 = erweckt { $whom } mit { $amount } % Leben als Diener
# repeats the skill for {amount}% damage
effect_recast-92692f0b8e = wiederholt die Fertigkeit mit { $amount } % Schaden
# resets the cooldown of {name}
effect_recharge-87829eeaac = setzt die Abklingzeit für { $name } zurück
# shortens the cooldown of {name} by {amount} s
effect_recharge_by-053ff24ef1 = verkürzt die Abklingzeit für { $name } um { $amount } s
# makes {whom} vanish
effect_remove-e1b5384b09 = lässt { $whom } verschwinden
# {words} every {seconds} s, {times} times
effect_repeated-ab7556e4e6 = { $words }, { $times }-mal alle { $seconds } s
# gives {whom} back all spent points
effect_respec-51d8c57f24 = erstattet alle verteilten Punkte für { $whom }
# brings back the monsters of {name}
effect_restock-039ad87524 = bringt die Monster zurück: { $name }
# revives {whom} with {amount}% health
effect_revive-8eec18115e = belebt { $whom } mit { $amount } % Leben wieder
# opens the shop
effect_shop-647b084949 = öffnet den Laden
# slows {whom} by {amount}%
effect_slow-94518f33d5 = verlangsamt { $whom } um { $amount } %
# brings in {name}
effect_spawn-83642014b6 = ruft { $name } herbei
# begins a conversation
effect_speech-04eba557df = beginnt ein Gespräch
# spreads {name} from {whom} to {amount}
effect_spread-2c7dbc551d = überträgt { $name } über { $whom } auf { $amount }
# opens the stash
effect_stash-bacd1a7f49 = öffnet das Lager
# makes {whom} stay
effect_stay-598429f5e3 = lässt { $whom } warten
# stuns {whom}
effect_stun-c0f4d20036 = betäubt { $whom }
# summons {name}
effect_summon-acfe136502 = beschwört: { $name }
# {words} (up to {most} at once)
effect_summon_most-293e51369a = { $words }, bis zu { $most } zugleich
# changes places with {whom}
effect_swap-7bc18c8dc5 = versetzt { $whom } an deinen Platz und umgekehrt
# uses up {name}
effect_take-cd55192edb = verbraucht { $name }
# gives {whom} {amount} talent points
effect_talent_points-dcc023d9aa = { $amount } Talentpunkte für { $whom }
# gives {whom} a talent point
effect_talent_points_one-9e716a9576 = ein Talentpunkt für { $whom }
# teleports {whom}
effect_teleport-d2f4147d55 = teleportiert { $whom }
# starts a countdown of {amount} s: {name}
effect_timer-37ea413148 = startet einen Countdown von { $amount } s: { $name }
# {words}, {times} times
effect_times-81ebc1d7df = { $words }, { $times }-mal
# takes the party to town
effect_town-d62ee1e0b7 = bringt die Gruppe in die Stadt
# takes the party to {name}
effect_travel-7c51c9768d = bringt die Gruppe nach { $name }
# {words} twice
effect_twice-df57babf9d = { $words }, zweimal
# sets {name} at war
effect_war-72a5e48a3f = entfacht Krieg zwischen { $name }
# offers a journey to a waypoint
effect_waypoints-4ed4aea768 = bietet eine Reise zu einem Wegpunkt an
# wins the game
effect_win-8c864dcd78 = das Spiel ist gewonnen
# Elite
elite-6862872dc4 = Elite
# Farewell.
end_talk-b9d3e7e03d = Leb wohl.
# for every {count} of {whose} {name}
every_resource-cd4c793dd8 = je { $count } { $name }{ $whose }
# every skill
every_skill-5629778ac4 = alle Fertigkeiten
# Experience: {now} of {needed}
experience-f52f76921f = Erfahrung: { $now } von { $needed }
# {name} — {facts}.
explained-3650e9e13b = { $name } – { $facts }.
# Chest
fixture_chest-29e52e92ed = Truhe
# Door
fixture_door-45810a316f = Tür
# {one} + {other}
formula_add-9a2dea5dfe = { $one } + { $other }
# {one} is at least {other}
formula_at_least-0ae8be0a91 = { $one } mindestens { $other } ist
# {one} is at most {other}
formula_at_most-5bae88941b = { $one } höchstens { $other } ist
# {one} ÷ {other}
formula_divide-eb4c89bd09 = { $one } ÷ { $other }
# {one} is {other}
formula_equal-30f443714f = { $one } gleich { $other } ist
# {one}, rounded down to a multiple of {other}
formula_floor-5d982ea652 = { $one }, abgerundet auf ein Vielfaches von { $other }
# {one} is below {other}
formula_less-f9cf8035db = { $one } unter { $other } liegt
# the greater of {one} and {other}
formula_max-9559fc1568 = das Größere von { $one } und { $other }
# the lesser of {one} and {other}
formula_min-c657a4357f = das Kleinere von { $one } und { $other }
# {one} is above {other}
formula_more-a5c64c171f = { $one } über { $other } liegt
# {one} × {other}
formula_multiply-4c92771283 = { $one } × { $other }
# {one} to {other}
formula_random-3f521dca45 = { $one } bis { $other }
# the remainder of {one} ÷ {other}
formula_remainder-0bdf947eec = der Rest von { $one } ÷ { $other }
# {percent}% of {whole}
formula_share-f178751ee3 = { $percent } % von { $whole }
# {one} − {other}
formula_subtract-bcecce96fe = { $one } − { $other }
# {one} is not {other}
formula_unequal-a3c5e1397d = { $one } nicht { $other } ist
# varies with {name}
formula_varies-bdc6af930b = abhängig von { $name }
# Double click to play
frame_to_play-41b3ce00b3 = Doppelklick zum Steuern
# {click} twice to play
frame_to_play_keys-dbdedf1618 = Zweimal { $click }: steuern
# Received: {name}
gained-18ab4ccb4a = Erhalten: { $name }
# {gold} gold
gold-0d731ae1f4 = { $gold } Gold
# adds {amount} {new} damage to each hit
grant_adds-b41b2fc806 = +{ $amount } { $new }schaden bei jedem Treffer
# takes {amount} {new} damage more from each hit
grant_adds_taken-ff6765caf8 = erleidet bei jedem Treffer { $amount } { $new }schaden mehr
# all
grant_any_type-0ef4991959 = Gesamt
# aura for {whom} within {radius} paces: {name}
grant_aura-52a1d55694 = Aura für { $whom } im Umkreis von { $radius } Schritt: { $name }
# {percent}% of {old} damage is dealt as {new}
grant_converts-9d3e845951 = { $percent } % des { $old }schadens werden zu { $new }schaden
# {percent}% of {old} damage is taken as {new}
grant_converts_taken-c1f8088091 = { $percent } % des erlittenen { $old }schadens werden zu { $new }schaden
# deals {percent}% of {old} damage as extra {new}
grant_extra-cc5fd6321d = { $percent } % des { $old }schadens zusätzlich als { $new }schaden
# takes {percent}% of {old} damage as extra {new}
grant_extra_taken-c3642e02c9 = erleidet { $percent } % des { $old }schadens zusätzlich als { $new }schaden
# immune to {name}
grant_immune-369d0202cb = immun gegen { $name }
# skills cost {new} in place of {old}
grant_pays-e9031c14a0 = Fertigkeiten kosten { $new } statt { $old }
# {old} becomes {new}
grant_replace-e34bb18978 = { $old } wird zu { $new }
# grants {name}
grant_skill-8101a26eee = gewährt { $name }
# Click to select, and twice to go there. Ctrl + click sets the group, and Shift + click adds to it.
group_help-5bc6b3d45f = Ein Klick wählt aus, ein Doppelklick springt hin. Strg + Klick legt die Gruppe fest, Umschalt + Klick ergänzt sie.
# {click} to select, and twice to go there
group_help_keys-2e8c5ad261 = { $click } wählt aus, zweimal springt hin
# {name}: {words}
headed-970c8c94b6 = { $name }: { $words }
# Health
health-30101dd2f4 = Leben
# Ctrl + {group_1} makes the selection a group. {group_1} selects it again, and twice goes there.
hint_army_groups-4fa76eaa5c = Strg + { $group_1 } macht die Auswahl zur Gruppe. { $group_1 } wählt sie wieder aus, zweimal springt hin.
# The right trigger with {group_1} makes the selection a group. {group_1} selects it again, and twice goes there.
hint_army_groups_pad-64b7a310ce = Der rechte Trigger mit { $group_1 } macht die Auswahl zur Gruppe. { $group_1 } wählt sie wieder aus, zweimal springt hin.
# Drag with the right button to draw a battle line. Drawn to the right, it faces up.
hint_army_line-3ab6247055 = Ziehe mit der rechten Maustaste eine Schlachtlinie. Nach rechts gezogen, blickt sie nach oben.
# Hold {secondary} and move the pointer to draw a battle line. Drawn to the right, it faces up.
hint_army_line_pad-d4096c21e8 = Halte { $secondary } und bewege den Zeiger, um eine Schlachtlinie zu ziehen. Nach rechts gezogen, blickt sie nach oben.
# Look round by the window's edges, the middle button or the minimap. The wheel zooms, and {look_at_hero} goes back to the hero.
hint_army_look-da0d94ad5b = Sieh dich über die Fensterränder, die mittlere Maustaste oder die Minikarte um. Das Mausrad zoomt, { $look_at_hero } führt zum Helden zurück.
# The right stick looks round, and zooms with the left trigger held. {look_at_hero} goes back to the hero.
hint_army_look_pad-be32ec44a4 = Der rechte Stick schwenkt die Ansicht und zoomt bei gehaltenem linken Trigger. { $look_at_hero } führt zum Helden zurück.
# {secondary} sends them. To have them fight on the way, press {attack_move} and click. Hold Shift to queue orders.
hint_army_order-8a8a0380fe = { $secondary } schickt sie los. Sollen sie unterwegs kämpfen, drücke { $attack_move } und klicke. Mit Umschalt reihst du Befehle aneinander.
# {secondary} sends them. To have them fight on the way, press {attack_move} and then {primary}.
hint_army_order_pad-85222a11e2 = { $secondary } schickt sie los. Sollen sie unterwegs kämpfen, drücke { $attack_move } und dann { $primary }.
# {pause} pauses the battle. You can still look round and give orders.
hint_army_pause-2032766855 = { $pause } hält die Schlacht an. Du kannst dich weiter umsehen und Befehle geben.
# Drag a box round soldiers to select them. A double click selects all of a kind, and {select_army} the whole army.
hint_army_select-b6e4698d7c = Ziehe einen Rahmen um Soldaten, um sie auszuwählen. Ein Doppelklick wählt alle einer Art, { $select_army } das ganze Heer.
# The left stick moves the pointer. Hold {primary} to draw a box round soldiers. {select_army} selects the whole army.
hint_army_select_pad-3a6902dec3 = Der linke Stick bewegt den Zeiger. Halte { $primary }, um einen Rahmen um Soldaten zu ziehen. { $select_army } wählt das ganze Heer.
# {select_hero} selects your hero. Its skills are used at the pointer, with {skill_1} and the keys beside it.
hint_army_skills-f088b34856 = { $select_hero } wählt deinen Helden. Seine Fertigkeiten wirken am Mauszeiger, mit { $skill_1 } und den Tasten daneben.
# {select_hero} selects your hero. Its skills are used at the pointer, with {skill_1} and the buttons beside it.
hint_army_skills_pad-b578bccdf3 = { $select_hero } wählt deinen Helden. Seine Fertigkeiten wirken am Zeiger, mit { $skill_1 } und den Knöpfen daneben.
# {primary} on a monster to attack it. Hold Shift to strike without moving.
hint_attack-3a8f1abcfd = { $primary } auf ein Monster greift es an. Halte Umschalt, um im Stehen zuzuschlagen.
# Hold {primary} to attack the nearest monster. The right stick picks another.
hint_attack_pad-225b1c1b6d = Halte { $primary }, um das nächste Monster anzugreifen. Der rechte Stick wählt ein anderes.
# Press {bag} for your inventory, and right click an item to wear it.
hint_bag-74b7f12685 = Drücke { $bag } für dein Inventar, und lege Gegenstände mit einem Rechtsklick an.
# Press {bag} for your inventory, and wear what you have found.
hint_bag_pad-17f14899a8 = Drücke { $bag } für dein Inventar, und lege an, was du gefunden hast.
# To use a skill, aim with the pointer and press the key shown on its icon.
hint_bar-45f53db189 = Ziele mit dem Mauszeiger und drücke die Taste auf dem Symbol, um eine Fertigkeit zu benutzen.
# To use a skill, press the button shown on its icon. The right stick aims it.
hint_bar_pad-7a29cad8a0 = Drücke den Knopf auf dem Symbol, um eine Fertigkeit zu benutzen. Der rechte Stick zielt.
# {next_unit} or Ctrl-drag selects companions. {secondary} then sends them, and {regroup} calls them back.
hint_companions-1a86519a73 = { $next_unit } oder Ziehen mit Strg wählt Gefährten aus. { $secondary } schickt sie los, { $regroup } ruft sie zurück.
# {attack_move} sends your companions at your target, {hold} has them stand, and {regroup} calls them back.
hint_companions_pad-c33bf72d75 = { $attack_move } schickt deine Gefährten auf dein Ziel, { $hold } lässt sie stehen, { $regroup } ruft sie zurück.
# Some skills go on, or grow stronger, for as long as you hold their key.
hint_held-78c82e1358 = Manche Fertigkeiten dauern an oder werden stärker, solange du ihre Taste hältst.
# Press {journal} to read your journal.
hint_journal-98135fe6e4 = Drücke { $journal }, um dein Tagebuch zu lesen.
# {loot_filter} hides the names of lesser loot. Hold {labels} to see them all, even in a fight.
hint_labels-b3b7c316c7 = { $loot_filter } blendet die Namen geringer Beute aus. Halte { $labels }, um alle zu sehen, auch im Kampf.
# Hold {labels} to see the names of all loot, even in a fight.
hint_labels_pad-660c5a149e = Halte { $labels }, um die Namen aller Beute zu sehen, auch im Kampf.
# {primary} on an item's name to pick it up. Gold is picked up as you pass.
hint_loot-421087ec1d = { $primary } auf den Namen eines Gegenstands hebt ihn auf. Gold sammelst du im Vorbeigehen.
# Walk up to an item and press {primary} to pick it up. Gold is picked up as you pass.
hint_loot_pad-5bc594aa1d = Geh zu einem Gegenstand und hebe ihn mit { $primary } auf. Gold sammelst du im Vorbeigehen.
# Press {map} for the map, or {overlay} to lay it over the view. The gold mark is your goal.
hint_map-428ed893b5 = Drücke { $map } für die Karte oder { $overlay }, um sie einzublenden. Die goldene Marke ist dein Ziel.
# {primary} to walk, or use {up} {left} {down} {right}. The wheel zooms.
hint_move-6b60693b68 = { $primary } zum Gehen, oder nutze { $up } { $left } { $down } { $right }. Das Mausrad zoomt.
# The left stick walks, and the right stick aims.
hint_move_pad-78bf74b296 = Der linke Stick geht, der rechte zielt.
# You can raise your attributes. Press {character}.
hint_points-97ae172351 = Du kannst deine Attribute steigern. Drücke { $character }.
# You are badly hurt. Press {belt_1} to drink a potion.
hint_potion-1d4f232503 = Du bist schwer verletzt. Drücke { $belt_1 }, um einen Trank zu trinken.
# Press {skill_book} to put your skills on keys and mouse buttons.
hint_skill_book-d0e033ee1b = Drücke { $skill_book }, um Fertigkeiten auf Tasten und Maustasten zu legen.
# Press {skill_book} to put your skills on buttons.
hint_skill_book_pad-882d0e4bcf = Drücke { $skill_book }, um Fertigkeiten auf Knöpfe zu legen.
# {skill_1} to {skill_4} use your skills at the pointer. {secondary} repeats the last one.
hint_skills-2f2b289f37 = { $skill_1 } bis { $skill_4 } wirken deine Fertigkeiten am Mauszeiger. { $secondary } wiederholt die letzte.
# {skill_1}, {skill_2}, {skill_3} and {skill_4} use your skills. {secondary} repeats the last one.
hint_skills_pad-f1d753d2dd = { $skill_1 }, { $skill_2 }, { $skill_3 } und { $skill_4 } wirken deine Fertigkeiten. { $secondary } wiederholt die letzte.
# Press {take_control}, or double click a portrait, to play a companion.
hint_take_control-688e82bc03 = Drücke { $take_control } oder doppelklicke auf ein Porträt, um einen Gefährten zu steuern.
# Press {take_control} to play a companion.
hint_take_control_pad-23ea2c6c21 = Drücke { $take_control }, um einen Gefährten zu steuern.
# You can learn a talent. Press {talents}.
hint_talents-d3d3e04432 = Du kannst ein Talent lernen. Drücke { $talents }.
# Someone marked ! has news for you. {primary} on them to talk.
hint_talk-18f97fbabf = Wer ein ! trägt, hat Neuigkeiten für dich. { $primary } beginnt das Gespräch.
# Someone marked ! has news for you. Walk up and press {primary}.
hint_talk_pad-14386bb6ab = Wer ein ! trägt, hat Neuigkeiten für dich. Geh hin und drücke { $primary }.
# Buy back: {gold} gold
item_buy_back-27343ebbc8 = Rückkauf: { $gold } Gold
# Works from the bag
item_carried-85c6185840 = Wirkt aus dem Gepäck
# Also takes up: {slots}
item_covers-002e66e3cb = Belegt auch: { $slots }
# {name} cannot wear this
item_does_not_suit-ad1e328c39 = { $name } kann das nicht tragen
# Set with {name}
item_gem-9f8837d86f = Gesockelt: { $name }
# In {slots}: {words}
item_inset-0b78b2a7b5 = In { $slots }: { $words }
# In a socket: {words}
item_inset_any-d4e14e4b98 = In einem Sockel: { $words }
# In other gear: {words}
item_inset_other-2902c249ca = In anderer Ausrüstung: { $words }
# If worn instead:
item_instead-b111e44451 = Stattdessen angelegt:
# Is not used up
item_lasting-db693e3d70 = Wird nicht verbraucht
# Price: {gold} gold
item_price-e45e638ba7 = Preis: { $gold } Gold
# {name} ({worn} of {pieces} worn)
item_set-e480c157b2 = { $name } ({ $worn } von { $pieces } angelegt)
# ({pieces}) {words}
item_set_bonus-1522d42a27 = ({ $pieces }) { $words }
# Empty sockets: {count}
item_sockets-f018abfde9 = Leere Sockel: { $count }
# {click} to buy
item_to_buy-d82638ef6a = { $click }: kaufen
# {right_click} to give to {name}
item_to_give-239fe9015e = { $right_click }: an { $name } geben
# {right_click} to use in the recipe
item_to_pick-1b6bd9e9cf = { $right_click }: im Rezept verwenden
# {right_click} to take off
item_to_remove-2ccf124df4 = { $right_click }: ablegen
# {right_click} to sell
item_to_sell-0c825226ad = { $right_click }: verkaufen
# Drag onto gear with an empty socket
item_to_set-755d139855 = Auf Ausrüstung mit leerem Sockel ziehen
# {click} here, and then on gear with an empty socket
item_to_set_keys-2217c45d7e = { $click } hier, dann auf Ausrüstung mit leerem Sockel
# {right_click} to put in the stash
item_to_stash-9602908263 = { $right_click }: ins Lager legen
# {right_click} to take
item_to_take-80f6083345 = { $right_click }: nehmen
# {right_click} to use
item_to_use-4f12bc8f44 = { $right_click }: benutzen
# {right_click} to wear
item_to_wear-89797c7824 = { $right_click }: anlegen
# {right_click} to work on
item_to_work_on-eeda6c85eb = { $right_click }: bearbeiten
# Two-handed
item_two_handed-43be631106 = Zweihändig
# Unidentified
item_unidentified-95f4b898d1 = Nicht identifiziert
# Sells for {gold} gold
item_value-40a439f238 = Verkaufswert: { $gold } Gold
# Equipped
item_worn-1095bdcdab = Angelegt
# Worn by {name}
item_worn_by-dbc05d52fb = Getragen von { $name }
# each item
items_all-10e649b0ea = jeden Gegenstand
# up to {most} of the items
items_most-e527262650 = bis zu { $most } Gegenstände
# one item
items_one-0a738406fb = einen Gegenstand
# Under way
journal_active-5add506eb9 = Offen
# Complete
journal_done-dfd4a59ac1 = Abgeschlossen
# Nothing is written here yet.
journal_empty-c6025a59aa = Hier steht noch nichts.
# Failed
journal_failed-bd7260bf69 = Gescheitert
# Notes
journal_notes-69cc864ef2 = Notizen
# Sells the ordinary gear in the bag that is no better than what is worn. Any of it can be bought back.
junk_help-2b0fec9eac = Verkauft gewöhnliche Ausrüstung im Gepäck, die nicht besser ist als die angelegte. Alles lässt sich zurückkaufen.
# No junk to sell
junk_none-a99743f188 = Kein Plunder
# Sell junk: {count} for {gold} gold
junk_sell-c3ac60e412 = Plunder verkaufen: { $count } für { $gold } Gold
# Attack-move
key_attack_move-af1c890e46 = Angriffsmarsch
# Inventory
key_bag-9ac5a1525a = Inventar
# Character
key_character-48e88e6a17 = Charakter
# Engine view
key_debug-e04b6cae38 = Engine-Ansicht
# Move down
key_down-aab4ff8e28 = Nach unten
# Focus
key_focus-6afa61a8db = Ziel angreifen
# Follow
key_follow-e160e1751f = Folgen
# Full screen
key_full_screen-f3385e3ad7 = Vollbild
# Drag the view
key_grab-3c52e76023 = Ansicht ziehen
# Group {number}
key_group-d10ab29a0f = Gruppe { $number }
# Hold position
key_hold-508d63a9bb = Stellung halten
# Attack or use
key_interact-88377bdd34 = Angreifen, benutzen
# Journal
key_journal-898c371554 = Tagebuch
# Show all loot
key_labels-269073f65a = Alle Beute zeigen
# Move left
key_left-6a35f34ea6 = Nach links
# Go to the alert
key_look_at_alert-d6d9bf3496 = Zum Alarm
# Back to the hero
key_look_at_hero-2eecd69a2a = Zurück zum Helden
# Look down
key_look_down-4683463c0a = Blick nach unten
# Look left
key_look_left-de97b47984 = Blick nach links
# Look right
key_look_right-18fb82f6b7 = Blick nach rechts
# Look up
key_look_up-3291257499 = Blick nach oben
# Loot filter
key_loot_filter-1bfe95acd7 = Beutefilter
# Map
key_map-222f7fd6ab = Karte
# Menu
key_menu-1a97ccb2f3 = Menü
# Move
key_move-1ae258e2d1 = Bewegen
# Select companions
key_next_unit-eae06704ad = Gefährten wählen
# Map over the view
key_overlay-27f22d6cce = Karte einblenden
# Patrol
key_patrol-3c8a84a22a = Patrouille
# Pause
key_pause-4ba5ff0308 = Pause
# Main click
key_primary-7e28338542 = Hauptklick
# Quick load
key_quick_load-fbbc93b6cf = Schnellladen
# Quick save
key_quick_save-9ba9e74ccf = Schnellspeichern
# Follow me
key_regroup-4090d1cc10 = Mir nach
# Move right
key_right-37bbe741e6 = Nach rechts
# Second click
key_secondary-8c340ac3d9 = Zweitklick
# Select the army
key_select_army-8c1f6a8c67 = Heer wählen
# Select the hero
key_select_hero-a210643725 = Held wählen
# Skill {number}
key_skill-e64a345257 = Fertigkeit { $number }
# Skills
key_skill_book-c4533657d0 = Fertigkeiten
# Stop
key_stop-4010648b8a = Halt
# Play a companion
key_take_control-283cb6b14f = Gefährten steuern
# Talents
key_talents-2928a8c8d6 = Talente
# Move up
key_up-c600d57488 = Nach oben
# English
language_name-b467698474 = Deutsch
# System ({name})
language_of_system-772efdcf58 = System ({ $name })
# New skill: {name}
learned-c51a6de21c = Neue Fertigkeit: { $name }
# Choose
legend_choose-c191b6723c = Wählen
# Drop
legend_drop-3fc9bb4515 = Wegwerfen
# Move
legend_move-2aab8a4f4b = Verschieben
# Use
legend_use-d1bb40e51d = Benutzen
# Level {level}
level-4f7b79856d = Stufe { $level }
# Level {level}
level_up-e2e61ea2a6 = Stufe { $level }
# {words} ({name} only)
limited-5ee56e3068 = { $words } (nur { $name })
# this item's skills
linked-d3a1db595e = Fertigkeiten dieses Gegenstands
# {one} and {other}
list_and-299cbc39ac = { $one } und { $other }
# both {words}
list_both-2f23742c3f = zugleich { $words }
# {one}, {other}
list_comma-50a096e99e = { $one }, { $other }
# {one}  ·  {other}
list_dots-c79db8ce56 = { $one }  ·  { $other }
# either {words}
list_either-3c224ca903 = entweder { $words }
# {one} or {other}
list_or-2aa0b6c73b = { $one } oder { $other }
# {one}. {other}
list_sentences-01a3f8724e = { $one }. { $other }
# Game loaded
loaded-2c405acd27 = Spiel geladen
# {name} (locked)
locked-cdea23892d = { $name } (verschlossen)
# {reason} keeps setting itself off, and was stopped.
looped-3806e6ec20 = { $reason } löst sich immer wieder selbst aus und wurde angehalten.
# All
loot_all-c8ac5b315f = Alle
# Loot labels: {filter}
loot_filter-bf95f39902 = Beutenamen: { $filter }
# {rarity} and better
loot_from-4a984a9adb = Ab { $rarity }
# Only with {key}
loot_nothing-f8d2c415e6 = Nur mit { $key }
# Mana
mana-a76ac76880 = Mana
# Locked
map_locked-75a98bf9e2 = Verschlossen
# Can be opened
map_unlocked-e0c3b8cb1f = Lässt sich öffnen
# Waypoint
map_waypoint-c8af902436 = Wegpunkt
# Back
menu_back-83adf411db = Zurück
# Begin
menu_begin-6c033628c4 = Beginnen
# Buttons
menu_buttons-0e35cd04f8 = Knöpfe
# Continue
menu_continue-85a79f3e71 = Fortsetzen
# Keys
menu_keys-de5079e68d = Tasten
# Leave
menu_leave-08c684da51 = Verlassen
# Load game
menu_load-8fa41c33f8 = Spiel laden
# New game
menu_new_game-3ed511b8ef = Neues Spiel
# No
menu_no-e990dc8433 = Nein
# Keep playing
menu_play_on-8e81e0cd86 = Weiterspielen
# Quit
menu_quit-efdd6b264d = Beenden
# Wake in safety
menu_respawn-bd804edc97 = In Sicherheit erwachen
# Resume
menu_resume-489a2cfc91 = Weiter
# Save game
menu_save-13a346b987 = Spiel speichern
# Settings
menu_settings-4a4135fdbf = Einstellungen
# Save and leave
menu_to_title-dabcbce815 = Speichern und verlassen
# Try again
menu_try_again-f72598e57d = Noch einmal
# Restore the usual keys
menu_usual_keys-0ebad88b6e = Standardtasten
# Yes
menu_yes-0c3c8ca1b8 = Ja
# missiles
missile_count-57b6089190 = Geschosse
# missile
missile_count_one-b334d27318 = Geschoss
# {words} against {name}
modifier_against-135c8794e0 = { $words } gegen { $name }
# {words} {each}
modifier_each-f0d5ed80ab = { $words } { $each }
# {words} from {name}
modifier_from-c59666458b = { $words } durch { $name }
# {amount}% increased {stat}
modifier_increased-50c5e75ecd = { $stat } um { $amount } % erhöht
# {amount}% less {stat}
modifier_less-7af123a2b7 = { $amount } % weniger { $stat }
# {amount}% more {stat}
modifier_more-41c1a8736f = { $amount } % mehr { $stat }
# takes no damage
modifier_no_damage_taken-af78d15838 = erleidet keinen Schaden
# cannot move
modifier_no_move_speed-e921e35ad5 = kann sich nicht bewegen
# {amount}% reduced {stat}
modifier_reduced-404c794da3 = { $stat } um { $amount } % verringert
# {stat} × {amount}
modifier_times-70cac9c0d3 = { $stat } × { $amount }
# {words} while {condition}
modifier_while-e6473bfd35 = { $words }, solange { $condition }
# on arriving
moment_arrive-1152b19060 = bei Ankunft
# on block
moment_block-7d22bc653f = beim Blocken
# on using a skill
moment_cast-a52383f22b = beim Einsatz einer Fertigkeit
# on using {name}
moment_cast_of-a0c0f4076f = beim Einsatz von { $name }
# on winning a fight
moment_cleared-5b3c61d475 = nach gewonnenem Kampf
# on critical hit
moment_critical-a5040abf99 = bei kritischem Treffer
# on critical hit with {name}
moment_critical_of-34bd13bd76 = bei kritischem Treffer durch { $name }
# on taking any damage
moment_damaged-ab040f54ae = bei jedem erlittenen Schaden
# on death
moment_death-db3a575cc1 = beim Tod
# on dodge
moment_dodge-3a6648a6a2 = beim Ausweichen
# when healed
moment_healed-e6ae8acf5e = bei Heilung
# on hit
moment_hit-019c6aedae = bei Treffer
# on hit with {name}
moment_hit_of-1ea01fb2c8 = bei Treffer durch { $name }
# when hit
moment_hurt-2ddd93abf6 = wenn getroffen
# when hit by {name}
moment_hurt_of-bd136add6c = wenn getroffen durch { $name }
# on inflicting a status
moment_inflict-521e2da335 = beim Verursachen eines Zustands
# on inflicting {name}
moment_inflict_of-62c827bec3 = beim Verursachen von { $name }
# on kill
moment_kill-e36f0abbf0 = beim Töten
# on kill with {name}
moment_kill_of-a25a076727 = beim Töten durch { $name }
# in place of dying
moment_lethal-43e60ce32e = statt zu sterben
# on gaining a level
moment_level_up-1d4b19863d = beim Stufenaufstieg
# on falling below {percent}% health
moment_low_health-03b6f42b12 = beim Fall unter { $percent } % Leben
# on a miss
moment_miss-d11e5d862b = bei Fehlschlag
# on picking something up
moment_pick_up-8e56b239eb = beim Aufheben
# when a status ends
moment_status_end-027708a5f0 = wenn ein Zustand endet
# when {name} ends
moment_status_end_of-2e6b9bcdaa = wenn { $name } endet
# on gaining a status
moment_status_start-cc6becff15 = beim Erhalt eines Zustands
# on gaining {name}
moment_status_start_of-cbe7908036 = beim Erhalt von { $name }
# on summoning
moment_summon-c7fc1bb5a8 = beim Beschwören
# every {seconds} s
moment_time-7c964dbf5f = alle { $seconds } s
# on using an item
moment_use_item-68aaa96d8d = beim Benutzen eines Gegenstands
# The game was not loaded: {reason}
not_loaded-a1532e50e5 = Das Spiel wurde nicht geladen: { $reason }
# This game is not being recorded: {reason}
not_recorded-58e70d6367 = Dieses Spiel wird nicht aufgezeichnet: { $reason }
# Playing on with the last good files.
not_reloaded-2148278b47 = Es geht mit den letzten fehlerfreien Dateien weiter.
# The game was not saved: {reason}
not_saved-42cc7e7c57 = Das Spiel wurde nicht gespeichert: { $reason }
# The fallen cannot save.
not_saved_dead-48037f7bad = Gefallene können nicht speichern.
# Edited files will not be reloaded: {reason}
not_watched-f42be8f62c = Geänderte Dateien werden nicht neu geladen: { $reason }
# Journal updated
noted-92d1edf66c = Tagebuch ergänzt
# ({amount})
number_absorbed-072621d43d = ({ $amount })
# Block
number_blocked-d85be642ba = Geblockt
# Dodge
number_dodged-e045ef6ea1 = Ausgewichen
# Immune
number_immune-c3ee2ccdf7 = Immun
# Go there, fighting on the way. Drag to draw a line.
order_attack_move-1e80071449 = Dorthin gehen und unterwegs kämpfen. Ziehen zeichnet eine Linie.
# Attack one enemy, and no other.
order_focus-d46b24f59c = Einen Gegner angreifen, und keinen anderen.
# Follow a friend. A click on the ground is for the hero.
order_follow-05100cfe17 = Einem Freund folgen. Ein Klick auf den Boden meint den Helden.
# Strike whatever is in reach, but do not move.
order_hold-f9aeb7502f = Alles in Reichweite angreifen, aber nicht bewegen.
# Go there, heeding nothing on the way. Drag to draw a line.
order_move-e105b0496c = Dorthin gehen, ohne auf etwas zu achten. Ziehen zeichnet eine Linie.
# Go there and back, fighting on the way.
order_patrol-a252f64cdf = Hin und zurück gehen und unterwegs kämpfen.
# Drop all orders, and guard this place.
order_stop-600125b8ad = Alle Befehle verwerfen und diesen Ort bewachen.
# the attacker's
owner_attacker-0ea402c823 = { " " }des Angreifers
# the bearer's
owner_bearer-3eef58e2eb = { " " }des Trägers
# its source's
owner_giver-8bb22c12ea = { " " }der Quelle
# the hero's
owner_hero-ba98933bd8 = { " " }des Helden
# the master's
owner_master-b6dde1909b = { " " }des Meisters
# the target's
owner_target-c7ab03306d = { " " }des Ziels
# their
owner_them-8863fad9ca = { " " }des Ziels
# your
owner_you-b64ddaae46 = { "" }
# {page} of {pages}
page_of-dedaf27dc6 = { $page } von { $pages }
# Paused. Press {key} to go on.
paused-63f8d206db = Pause. Weiter mit { $key }.
# the attacker
person_attacker-f909230c46 = den Angreifer
# the bearer
person_bearer-c12d4b5653 = den Träger
# its source
person_giver-25bec76a0c = die Quelle
# the hero
person_hero-97c4d0ea9c = den Helden
# its master
person_master-636b13d018 = den Meister
# the target
person_target-2b4851f593 = das Ziel
# them
person_them-7ddc57dde2 = sie
# you
person_you-c8a2c81e82 = dich
# Now playing: {name}
played-cd52c661ed = Du steuerst: { $name }
# Points to spend: {points}
points-5a12f13abd = Freie Punkte: { $points }
# Attributes: {points}
points_waiting-3bcd3ed1b2 = Attribute: { $points }
# Portal
portal-ff22f01a63 = Portal
# {chance}% chance
proc_chance-79bc88af91 = { $chance } % Chance
# {seconds} s cooldown
proc_cooldown-15fe1939c9 = { $seconds } s Abklingzeit
# {words}, if {condition}
proc_if-384ab18dc6 = { $words }, wenn { $condition }
# Quest updated
quest_advanced-5e305707dd = Quest aktualisiert
# New quest
quest_begun-b17c9e2a71 = Neue Quest
# Quest complete
quest_done-eec98f6f76 = Quest abgeschlossen
# Quest failed
quest_failed-4b38ffd4f3 = Quest gescheitert
# {news}: {name}
quest_news-db7eeae34e = { $news }: { $name }
# {least}–{most}
range-f62109a4d9 = { $least }–{ $most }
# affects {whom} within {radius} paces, in a {amount}° arc
reach_arc-3595b6bc17 = erfasst { $whom } bis { $radius } Schritt in einem Bogen von { $amount }°
# affects {whom} within {radius} paces on arrival
reach_arrival-008f52621c = erfasst bei Ankunft { $whom } im Umkreis von { $radius } Schritt
# affects {whom} in a line of {range} paces
reach_beam-23f480bacd = erfasst { $whom } auf einer Linie von { $range } Schritt
# affects {whom} within {radius} paces of the chosen spot
reach_blast-d262f3cf6f = erfasst { $whom } bis { $radius } Schritt um den Zielpunkt
# rebounds from walls
reach_bounce-5ba3f3fe4d = prallt von Wänden ab
# bursts over {radius} paces
reach_burst-fac2a0fefc = explodiert im Umkreis von { $radius } Schritt
# leaps to {amount} more targets
reach_chain-3a5c8d9907 = springt auf { $amount } weitere Ziele
# leaps to one more target
reach_chain_one-adde600bea = springt auf ein weiteres Ziel
# {amount} at once
reach_count-588735a460 = { $amount } zugleich
# rushes up to {range} paces
reach_dash-282b533df4 = stürmt bis zu { $range } Schritt
# after {amount} s
reach_delay-34141af48b = nach { $amount } s
# moves with you
reach_follows-00cba3e306 = bewegt sich mit dir
# affects {whom} within {radius} paces every {amount} s
reach_ground-0ee800af6a = erfasst alle { $amount } s { $whom } im Umkreis von { $radius } Schritt
# lasts {amount} s
reach_lasts-9a69072710 = hält { $amount } s
# passes over everyone
reach_lobbed-980d30813f = fliegt über alle hinweg
# range of {range} paces
reach_missile-073a89b1fe = Reichweite { $range } Schritt
# {amount} missiles
reach_missiles-4392ca1b69 = { $amount } Geschosse
# up to {amount} at once
reach_most-741af47b54 = bis zu { $amount } zugleich
# affects {whom} within {radius} paces
reach_nova-01bc0ec412 = erfasst { $whom } im Umkreis von { $radius } Schritt
# pierces {amount} enemies
reach_pierce-02118becfb = durchbohrt { $amount } Gegner
# pierces one enemy
reach_pierce_one-bce669279d = durchbohrt einen Gegner
# changes in size
reach_resizes-178a81e11c = ändert die Größe
# comes back
reach_returns-e875bf2676 = kehrt zurück
# seeks targets within {amount} paces
reach_seek-e1c4af9d64 = sucht Ziele im Umkreis von { $amount } Schritt
# teleports up to {range} paces
reach_teleport-a73d7a69d8 = teleportiert bis zu { $range } Schritt
# through anyone in the way
reach_through-d5ce969078 = durch alle hindurch
# a trap for {whom} within {radius} paces
reach_trap-b842f1b602 = eine Falle für { $whom } im Umkreis von { $radius } Schritt
# the count of the item's bonuses
reading_affixes-6c7c15cdd8 = Anzahl der Boni des Gegenstands
# the seconds since it was cast
reading_age-e835ebc85f = Sekunden seit dem Wirken
# the number of {name} alive
reading_alive-7e4f66d2b0 = Anzahl „{ $name }“ am Leben
# the amount
reading_amount-fe7ac26712 = Betrag
# the strength of {name} on {who}
reading_amount_of-acf761914d = Stärke von { $name } für { $who }
# 1 from behind
reading_behind-db2fdf7201 = 1 von hinten
# {whose} blow
reading_blow-b4d2b03d20 = Schlag{ $whose }
# the charge in percent
reading_charge-5c2c5b91a7 = Aufladung in Prozent
# the wait for {whose} {name}
reading_cooldown-d85927f2f8 = Wartezeit für { $name }{ $whose }
# the skill's cost in {name}
reading_cost-70978d3646 = Kosten der Fertigkeit an { $name }
# {name}
reading_counter-d05da48a27 = { $name }
# the depth of this level
reading_depth-e9bc47c26e = Tiefe dieser Ebene
# the distance
reading_distance-85ab8113ce = Entfernung
# the number of enemies near {who}
reading_enemies-1aa80d11d5 = Anzahl der Gegner um { $who }
# your experience in this level
reading_experience-3dac5593b2 = Erfahrung in dieser Stufe
# 1 after “{name}”
reading_flag-78104ed3ba = 1 nach „{ $name }“
# the number of allies near {who}
reading_friends-579e84efb9 = Anzahl der Verbündeten um { $who }
# {whose} full {name}
reading_full-5997c1b716 = max. { $name }{ $whose }
# your gold
reading_gold-4e83f9abd2 = Gold
# {whose} health
reading_health-0429d6c88a = Leben{ $whose }
# {whose} health in percent
reading_health_percent-769d0d10db = Leben{ $whose } in Prozent
# the seconds held
reading_held-d8b02fae1b = Haltedauer in Sekunden
# the hit
reading_hit-8d9473af8e = Trefferschaden
# 1 in a fight
reading_in_combat-cd6fb39e1b = 1 im Kampf
# the count of those before
reading_index-2b6f711ef5 = Anzahl der vorigen
# 1 for {name}
reading_is-85ca8876b6 = 1 für { $name }
# the number of {name} carried
reading_items-aa482329be = Anzahl „{ $name }“ im Gepäck
# {whose} level
reading_level-0f53a3c9e4 = Stufe{ $whose }
# 1 when moving
reading_moving-2074ac20fb = 1 in Bewegung
# {whose} {name}
reading_points-894bd332c3 = { $name }{ $whose }
# the item's price
reading_price-2abd5e9fd8 = Preis des Gegenstands
# the skill's rank
reading_rank-72c14a54d9 = Rang der Fertigkeit
# {whose} rank in {name}
reading_rank_of-4b81928481 = Rang{ $whose } in { $name }
# {whose} {name}
reading_resource-8644c487bc = { $name }{ $whose }
# the time left of {name} on {who}
reading_seconds-93bd5d7540 = Restzeit von { $name } für { $who }
# the count of the item's sockets
reading_sockets-926ad4f794 = Anzahl der Sockel
# the count of stacks
reading_stacks-1943ca6480 = Anzahl der Stapel
# the stacks of {name} on {who}
reading_stacks_of-3656e1901a = Stapel von { $name } für { $who }
# {whose} {name}
reading_stat-207dc2f6ab = { $name }{ $whose }
# the count of {name} statuses on {who}
reading_statuses-01c0dc5eca = Anzahl der Zustände „{ $name }“ für { $who }
# the number of {whose} minions
reading_summons-ed80fb34a9 = Anzahl der Diener{ $whose }
# the item's “{name}” count
reading_tally-4a020e08d2 = Zähler „{ $name }“ des Gegenstands
# the time played in seconds
reading_time-4e04971b5c = Spielzeit in Sekunden
# the time left of {name}
reading_timer-22fdfb67db = Restzeit von { $name }
# the damage of {whose} {name}
reading_weapon-0bf43179e3 = Schaden von { $name }{ $whose }
# adds a random bonus, up to {most}
recipe_add_affix-75d3402796 = fügt einen zufälligen Bonus hinzu, bis zu { $most }
# adds a socket, up to {most}
recipe_add_socket-35d43b6d77 = fügt einen Sockel hinzu, bis zu { $most }
# adds the bonus “{name}”
recipe_affix-c10694306d = fügt den Bonus „{ $name }“ hinzu
# all alike
recipe_alike-c12c0f8337 = alle gleich
# of any kind
recipe_any_gear-bb623fd8de = beliebiger Art
# destroys the gear
recipe_destroy-866b1da099 = zerstört die Ausrüstung
# makes a copy
recipe_duplicate-070291068e = erstellt eine Kopie
# random gear ({name}), {rarity} or better
recipe_gear-ba1a25836f = zufällige Ausrüstung ({ $name }), { $rarity } oder besser
# gold
recipe_gold-4968c72367 = Gold
# identifies the gear
recipe_identify-85ff78ad84 = identifiziert die Ausrüstung
# turns it into {name}
recipe_kind-8f39cbdc02 = verwandelt sie in { $name }
# Make
recipe_make-220e7cd3d4 = Herstellen
# Makes {name}
recipe_makes-5a508775f7 = Ergibt { $name }
# Needs {name} (you have {had})
recipe_needs-3010fbdb84 = Benötigt { $name } (du hast { $had })
# There is nothing to make.
recipe_none-72be79a9d3 = Es gibt nichts herzustellen.
# Craft
recipe_open-5b07747b72 = Handwerk
# Drag gear here, or right click it.
recipe_pick-57a2e1644b = Ausrüstung hierher ziehen oder rechtsklicken.
# {right_click} on gear puts it here.
recipe_pick_keys-83098afe1f = { $right_click } auf Ausrüstung legt sie hierher.
# uses up {count} of your choice
recipe_picks-136b1758d4 = verbraucht { $count } deiner Wahl
# uses up {count} of your choice: {name}
recipe_picks_of-ffa61a82a6 = verbraucht { $count } deiner Wahl: { $name }
# makes the gear {rarity}
recipe_promote-eb06802184 = neue Seltenheit: { $rarity }
# makes the gear {rarity}, with new bonuses
recipe_rarity-1920228783 = neue Seltenheit: { $rarity }, mit neuen Boni
# removes a random bonus
recipe_remove_affix-9c762800c9 = entfernt einen zufälligen Bonus
# rolls the gear's bonuses again
recipe_reroll-d4459b1dd7 = würfelt die Boni neu aus
# rolls the amounts of the gear's bonuses again
recipe_revalue-362f4c4228 = würfelt die Werte der Boni neu aus
# for: {name}
recipe_suits-eefdcd1b75 = für: { $name }
# something at random
recipe_surprise-623a5d2925 = etwas Zufälliges
# adds {amount} to the item's “{name}” count
recipe_tally-a0f7b5c977 = erhöht den Zähler „{ $name }“ um { $amount }
# This would not change that gear.
recipe_unfit-bd36aa83d6 = Das würde an dieser Ausrüstung nichts ändern.
# takes the gems out
recipe_unsocket-1d1be995f1 = löst die Edelsteine heraus
# only if {condition}
recipe_when-f311d20f08 = nur wenn { $condition }
# The recording starts afresh. The play so far is in {file}
recording_kept-d9fe67fe63 = Die Aufzeichnung beginnt neu. Das bisherige Spiel liegt in { $file }
# Your bag is full
refusal_bag_full-bf0dc101d3 = Dein Gepäck ist voll
# You cannot act
refusal_disabled-d9e616fa85 = Du kannst nicht handeln
# That is not worn there
refusal_does_not_fit-6f4117522b = Das trägt man nicht dort
# It is locked
refusal_locked-0792777859 = Verschlossen
# There is no corpse within reach
refusal_no_corpse-b1452f93c7 = Keine Leiche in Reichweite
# Not enough gold
refusal_no_gold-7512797d03 = Nicht genug Gold
# You lack what that needs
refusal_no_items-b2404ca443 = Dir fehlt, was dazu nötig ist
# Not enough {name}
refusal_no_mana-d7cac50a3e = Nicht genug { $name }
# You have no points to spend
refusal_no_points-b497f7151e = Du hast keine freien Punkte
# Not enough {name}
refusal_no_resource-9cd262aade = Nicht genug { $name }
# There is no empty socket
refusal_no_socket-97f6dbce06 = Kein leerer Sockel
# You have none left
refusal_none_left-76115f6c2e = Du hast nichts mehr davon
# You cannot do that now
refusal_not_allowed-d42d2cae8b = Das geht jetzt nicht
# You have not learned that yet
refusal_not_learned-7dfcb786a9 = Das hast du noch nicht gelernt
# You do not need that now
refusal_not_needed-e30d8ff70a = Das brauchst du jetzt nicht
# There is no way there
refusal_unreachable-f845378d7a = Dorthin führt kein Weg
# Reloaded
reloaded-9c557e603d = Neu geladen
# {words} ({remark})
remarked-8deb6f26f7 = { $words } ({ $remark })
# The recording has ended.
replay_ended-a09510a19d = Die Aufzeichnung ist zu Ende.
# Only if {condition}
requires-b33225bfcd = Nur wenn { $condition }
# {name} only
requires_class-78439db68a = Nur: { $name }
# Requires level {level}
requires_level-60937dad81 = Benötigt Stufe { $level }
# Costs {points} points
requires_points-5e08bfb6b5 = Kostet { $points } Punkte
# Requires {name}, rank {rank}
requires_talent-aab4322d69 = Benötigt { $name }, Rang { $rank }
# Requires {name}
requires_talent_one-5efd6c0393 = Benötigt { $name }
# Right click
right_click-00288510ec = Rechtsklick
# Hardest blow
run_best_blow-2e54c00f36 = Härtester Schlag
# Deadliest skill
run_best_skill-aa307a0899 = Tödlichste Fertigkeit
# Bosses slain
run_bosses-986ab2943b = Bosse besiegt
# Damage dealt
run_dealt-cbb8ac3286 = Schaden verursacht
# Difficulty
run_difficulty-d8750f587a = Schwierigkeit
# Elites slain
run_elites-fe164465f1 = Elitegegner besiegt
# Gold found
run_gold-4db629d677 = Gold gefunden
# Hero
run_hero-81620a11a7 = Held
# Items found
run_items-511dd18975 = Gegenstände gefunden
# Potions drunk
run_potions-7ca596df71 = Tränke getrunken
# Quests done
run_quests-6097a6c292 = Quests erledigt
# Damage taken
run_taken-3c54a7356c = Schaden erlitten
# Game saved
saved-079797f982 = Spiel gespeichert
# Click a soldier, or drag a box round many.
selection_empty-f40c08107d = Klicke auf einen Soldaten, oder ziehe einen Rahmen um viele.
# {click} on a soldier, or hold it to draw a box round many.
selection_empty_keys-679d150baf = { $click } wählt einen Soldaten; gehalten zieht es einen Rahmen um viele.
# Click to keep only these. Shift + click leaves them out.
selection_help-05e60c8c18 = Ein Klick behält nur diese. Umschalt + Klick lässt sie weg.
# {click} to keep only these
selection_help_keys-2a01060422 = { $click }: nur diese behalten
# Level {level}  ·  Damage {least}–{most}
selection_stats-6b7befeb6c = Stufe { $level }  ·  Schaden { $least }–{ $most }
# Signs as well as colours
setting_cues-61d2b1a8f4 = Zeichen neben Farben
# Sound
setting_effects-ccf7c5865b = Geräusche
# Flashes
setting_flash-10273b76a6 = Lichtblitze
# Full screen
setting_full_screen-50ac879936 = Vollbild
# Hold
setting_hold-09fd1f24c7 = Halten
# Language
setting_language-dae345f3c3 = Sprache
# Loot labels
setting_loot_filter-95348859af = Beutenamen
# Music
setting_music-d78b6a9a28 = Musik
# Off
setting_off-4e2a14ecaf = Aus
# On
setting_on-87ea02d2f7 = An
# Press a key
setting_press_key-cf6dee5cbc = Taste drücken
# Interface size
setting_scale-5610ad9c2e = Oberflächengröße
# Screen shake
setting_shake-bd4c56ac67 = Bildwackeln
# Text size
setting_text-9328631358 = Textgröße
# Toggle
setting_toggle-a9aade5863 = Umschalten
# Held keys and drags
setting_toggles-dc0d33750c = Halten und Ziehen
# The usual settings are in use: {reason}
settings_not_read-a4a6b7d69f = Es gelten die Standardeinstellungen: { $reason }
# The settings were not saved: {reason}
settings_not_saved-010ab16279 = Die Einstellungen wurden nicht gespeichert: { $reason }
# Drag an item here to sell it.
shop_help-315a1c1cd2 = Zum Verkaufen hierher ziehen.
# {right_click} on an item in your bag sells it.
shop_help_keys-99a0ad9658 = { $right_click } verkauft einen Gegenstand aus dem Gepäck.
# Rank {rank}
skill_at_rank-017eb9d8d2 = Rang { $rank }
# Hold to charge, for up to {seconds} s
skill_charged-2b28af6c19 = Zum Aufladen halten, bis zu { $seconds } s
# Charges: {ready} of {most}
skill_charges-6db990a0c0 = Ladungen: { $ready } von { $most }
# Cooldown: {seconds} s
skill_cooldown-7aa4649d83 = Abklingzeit: { $seconds } s
# {amount} {name}
skill_cost-72af59084c = { $amount } { $name }
# {least}–{most} damage
skill_damage-b4d89bc0d5 = { $least }–{ $most } Schaden
# {words} when fully charged
skill_fully_charged-2045f7977b = { $words } bei voller Aufladung
# Hold to keep using it, paying again every {seconds} s
skill_held-0b61891e7e = Zum Fortsetzen halten; kostet alle { $seconds } s erneut
# Stays on until used again
skill_is_off-829864afde = Bleibt aktiv bis zum nächsten Einsatz
# On: use again to switch off
skill_is_on-b8fd698f9a = Aktiv: zum Ausschalten erneut benutzen
# Learned at level {level}
skill_level-02b89740ac = Ab Stufe { $level }
# on the way: {words}
skill_on_flight-823eaf3d87 = unterwegs: { $words }
# where it lands: {words}
skill_on_impact-88741a018d = beim Aufprall: { $words }
# {key} uses it too
skill_on_right_click-b35653a9f3 = Auch mit { $key }
# damage {words}
skill_power-7555080fbb = Schaden { $words }
# {name} skill
skill_tagged-4ec0e9509f = { $name }-Fertigkeit
# Uses up {name}
skill_takes-c54f1f2b1c = Verbraucht { $name }
# {name} skills
skills_tagged-c64c9c3fec = { $name }-Fertigkeiten
# Autosave
slot_auto-19de743795 = Automatisch
# {slot}, earlier
slot_earlier-38b450ba0b = { $slot }, früher
# Empty
slot_empty-fcd9acbf5e = Leer
# Furthest progress
slot_furthest-b8b1e10540 = Weitester Fortschritt
# Saved with the mod “{mod}”
slot_mod_missing-c932c5cb61 = Gespeichert mit der Mod „{ $mod }“
# Saved without the mod “{mod}”
slot_mod_new-237b0c1fd1 = Gespeichert ohne die Mod „{ $mod }“
# Slot {number}
slot_numbered-ad12387575 = Platz { $number }
# {page} of {pages}
slot_page-d53d9129a9 = { $page } von { $pages }
# Quick save
slot_quick-e00ffcff2b = Schnellspeicher
# {area}, level {level}   ·   {time} played   ·   {age}
slot_summary-8bf712dc0a = { $area }, Stufe { $level }   ·   { $time } gespielt   ·   { $age }
# Cannot be read
slot_unreadable-ceb539bacb = Nicht lesbar
# a boss
sort_boss-0e612fc612 = ein Boss
# an elite
sort_elite-5915d79e4b = ein Elitegegner
# summoned
sort_summoned-0d76b5fca0 = beschworen
# {count} stacks of {name}
stacks-5e444d5886 = { $count } Stapel { $name }
# The stash is full
stash_full-5779353152 = Das Lager ist voll
# Drag or right click items to move them.
stash_help-6af955783b = Ziehen oder Rechtsklick verschiebt Gegenstände.
# {right_click} moves an item across.
stash_help_keys-5c927532a5 = { $right_click } verschiebt einen Gegenstand.
# runs in fear
state_afraid-a7db1d48eb = flieht vor Angst
# fights for the charmer
state_charmed-e254fdcfba = kämpft für den Bezauberer
# cannot use the ordinary attack
state_disarmed-f1849956a7 = kein gewöhnlicher Angriff
# crosses water and chasms
state_flying-4649f82bb5 = überquert Wasser und Abgründe
# unseen by enemies
state_hidden-30afd9e6ab = für Gegner unsichtbar
# cannot use skills
state_silenced-5ac47e4321 = kann keine Fertigkeiten benutzen
# cannot be stunned or thrown
state_steady-6ea0d6a822 = kann nicht betäubt oder zurückgestoßen werden
# cannot act
state_stunned-194801c21e = kann nicht handeln
# must attack the taunter
state_taunted-ec038bbfaa = muss den Spötter angreifen
# absorbs {amount} damage
status_absorbs-5633969255 = absorbiert { $amount } Schaden
# absorbs damage
status_absorbs_some-1f0c11bccb = absorbiert Schaden
# every {seconds} s, {words}
status_every-637b9dbaeb = alle { $seconds } s: { $words }
# {words} every {seconds} s
status_hurts-ee40863e7f = { $words } alle { $seconds } s
# {words} each second
status_hurts_one-9db7d44cbd = { $words } pro Sekunde
# {minutes}m
status_minutes-7f537b7d21 = { $minutes }m
# when applied, {words}
status_on_apply-4f04da8f2e = zu Beginn: { $words }
# when it ends, {words}
status_on_end-b03cb6913e = am Ende: { $words }
# Stacks: {stacks} of {most}
status_stacks_of-1146704a3a = Stapel: { $stacks } von { $most }
# stacks up to {most} times
status_stacks_to-853e624358 = bis zu { $most }-mal stapelbar
# {seconds} s left
status_time_left-a30f5489e8 = noch { $seconds } s
# lasts while {condition}
status_while-afef36ebe5 = hält an, solange { $condition }
# the attacker
subject_attacker-e5cd6888b0 = der Angreifer
# the bearer
subject_bearer-d8153fddb0 = der Träger
# its source
subject_giver-fe8de891b0 = die Quelle
# the hero
subject_hero-e7b0593830 = der Held
# its master
subject_master-f2c6d27118 = der Meister
# the target
subject_target-edb59651ef = das Ziel
# it
subject_them-2b4ae6c364 = es
# attacks
tag_attack-f16691e458 = Angriffe
# ground effects
tag_ground-ec360c15cc = Bodeneffekte
# harmful statuses
tag_harmful-f48522b215 = schädliche Zustände
# helpful statuses
tag_helpful-c5fa2774e3 = hilfreiche Zustände
# missiles
tag_missile-132e41698d = Geschosse
# physical
tag_physical-8b44bb8f1e = Waffen
# spells
tag_spell-9510ae90e5 = Zauber
# melee attacks
tag_strike-b4bcbe869b = Nahkampfangriffe
# Next rank:
talent_next_rank-1ecb604592 = Nächster Rang:
# Talent points: {points}
talent_points-8249b58235 = Talentpunkte: { $points }
# Rank {rank} of {ranks}
talent_rank_of-ae310ca367 = Rang { $rank } von { $ranks }
# Reset for {gold} gold
talent_reset-b5d96b4765 = Zurücksetzen: { $gold } Gold
# Reset
talent_reset_free-adfe9b1e9b = Zurücksetzen
# Gives back all points spent on talents and attributes.
talent_reset_help-f728cbb022 = Erstattet alle Punkte für Talente und Attribute.
# {click} again to reset
talent_reset_sure-40306ae336 = { $click }: bestätigen
# {click} to learn
talent_to_learn-7b21960c40 = { $click }: lernen
# Talents: {points}
talents_waiting-01ea57145a = Talente: { $points }
# at {name} or more
test_at_least-3a808f998b = bei mindestens { $name }
# at {name} or less
test_at_most-9b600b418d = bei höchstens { $name }
# behind the target
test_behind-d1f8c7f990 = hinter dem Ziel
# a {name}% chance comes up
test_chance-67b82a73fa = eine Chance von { $name } % eintritt
# a {name}% chance fails
test_chance_not-63c1f3bbbb = eine Chance von { $name } % nicht eintritt
# it costs {name}
test_costs-5563f4ad26 = sie { $name } kostet
# it costs no {name}
test_costs_not-ec2b17eca3 = sie nicht { $name } kostet
# {name}
test_custom-695c8e7af3 = { $name }
# not {name}
test_custom_not-7fa9086ba5 = nicht { $name }
# the difficulty is {name}
test_difficulty-4dc2c59db0 = die Schwierigkeit { $name } ist
# the difficulty is not {name}
test_difficulty_not-76ed32de1d = die Schwierigkeit nicht { $name } ist
# over {name} paces away
test_far-ca9dfd4598 = über { $name } Schritt entfernt
# “{name}” has come to pass
test_flag-7975eda87b = „{ $name }“ geschehen ist
# “{name}” has not come to pass
test_flag_not-577fba76d0 = „{ $name }“ nicht geschehen ist
# you have {name}
test_has-b57525021a = du { $name } hast
# you do not have {name}
test_has_not-d3cf6d69f6 = du nicht { $name } hast
# below {name}% health
test_health_below-240ea2a644 = unter { $name } % Leben
# at {name}% health or more
test_health_from-3990b2ae03 = bei mindestens { $name } % Leben
# in a fight
test_in_combat-6b0e85843b = im Kampf
# {who} is {state}
test_is-7957f134b7 = { $who } { $state } ist
# below {name}
test_less-3a43070788 = unter { $name }
# level {name} or above
test_level-0cc24a116c = mindestens Stufe { $name }
# above {name}
test_more-d67e52906c = über { $name }
# moving
test_moving-26f904dfe3 = in Bewegung
# within {name} paces
test_near-e56c609c39 = höchstens { $name } Schritt entfernt
# not {name}
test_not-af6bbe9d43 = nicht { $name }
# {name} is under way
test_quest_active-2db5c581e1 = { $name } läuft
# {name} is not under way
test_quest_active_not-d8b70564a5 = { $name } nicht läuft
# {name} is complete
test_quest_done-77ae24e81e = { $name } abgeschlossen ist
# {name} is not complete
test_quest_done_not-3cd6e92722 = { $name } nicht abgeschlossen ist
# {name} has failed
test_quest_failed-d576a17ea4 = { $name } gescheitert ist
# {name} has not failed
test_quest_failed_not-09b8da1e27 = { $name } nicht gescheitert ist
# {name} has not begun
test_quest_waiting-be3ba96798 = { $name } nicht begonnen hat
# {name} has begun
test_quest_waiting_not-8e1c6ed94a = { $name } begonnen hat
# affected by {name}
test_status-79a43fe7d8 = von { $name } betroffen
# you have a minion
test_summons-d69b4b9cc9 = du einen Diener hast
# you have no minions
test_summons_not-1dca811550 = du keine Diener hast
# you are {state}
test_you_are-0cb47ab7b8 = du { $state } bist
# Inventory
title_bag-02baac45c9 = Inventar
# Choose your hero
title_class-d1a9e13085 = Wähle deinen Helden
# Crafting
title_crafting-d124994411 = Handwerk
# You have fallen
title_death-571f66d41c = Du bist gefallen
# Defeat
title_defeat-1c64ac231a = Niederlage
# Difficulty
title_difficulty-ad28a18a0d = Schwierigkeit
# Paused
title_paused-95e52caaad = Pause
# Stash
title_stash-b84d9bac63 = Lager
# Victory
title_victory-0da13927e9 = Sieg
# Travel
title_waypoints-e698caed3f = Reisen
# Level {level}   ·   {kills} slain   ·   deaths: {deaths}   ·   {time}
victory_tally-5788962d44 =
    Stufe { $level }   ·   { $kills } besiegt   ·   { $deaths } { $deaths ->
        [one] Tod
       *[other] Tode
    }   ·   { $time }
# You are here
waypoint_here-bed16d615f = Du bist hier
# {whom} within {radius} paces
whom_around-bfc8779196 = { $whom } im Umkreis von { $radius } Schritt
# each
whom_each-bbe3ad76ed = jeden
# up to {most} {whom}
whom_most-d45035b944 = bis zu { $most } { $whom }
# {words} (if {condition})
whom_only-da2c7d89b8 = { $words } (wenn { $condition })
# other {whom}
whom_others-42a21ced43 = andere { $whom }
# the party
whom_party-435bde782a = die Gruppe
# the speaker
whom_speaker-9146a444ce = den Sprecher
# your minions
whom_summons-84cc15c197 = deine Diener
# {damage} damage in {hits} hits
wound_many-71ffd5375c = { $damage } in { $hits } Treffern
# {damage} damage
wound_one-f0c2467ac2 = { $damage } in einem Treffer
# ill fortune
wound_unknown-9ac42ef921 = Pech
# {name} ({with})
wound_with-8f348c9a82 = { $name } ({ $with })
# The Silent Bell
game-title-6ccbf3a02c = Die stumme Glocke
# Three hundred years it rang at dusk. Tonight it did not.
game-tagline-2b16ff0c98 = Dreihundert Jahre läutete sie zur Dämmerung. Heute nicht.
# Every dusk, Emberwick rings its ward bell, and the dead in the barrow sleep on. You only stopped for a bed. But the sun is going down, the bell is silent, and something is howling at the east gate.
game-prologue-82bc51ef74 = Zu jeder Dämmerung läutet Emberwick seine Bannglocke, und die Toten im Hügelgrab schlafen weiter. Du wolltest nur ein Bett. Doch die Sonne sinkt, die Glocke schweigt, und am Osttor heult etwas.
# Strength
attributes-strength-name-8f2f885c02 = Stärke
# Agility
attributes-agility-name-dd2ff1d8bf = Geschick
# Vitality
attributes-vitality-name-5fc2698e1b = Vitalität
# Focus
attributes-focus-name-be2ef8cb60 = Fokus
# breath
resources-breath-name-ffe5d29203 = Atem
# fury
resources-fury-name-7090f65ca7 = Wut
# health
resources-health-name-6f6e24e7e6 = Leben
# mana
resources-mana-name-3e6cfdbaf9 = Mana
# souls
resources-souls-name-06bc8f8360 = Seelen
# accuracy
stats-accuracy-name-4fd7967297 = Treffsicherheit
# skill speed
stats-action_speed-name-c7c8cfc8ab = Aktionstempo
# armour
stats-armour-name-fd84c44b6c = Rüstung
# attack speed
stats-attack_speed-name-17f15841f3 = Angriffstempo
# chance to block
stats-block-name-80f9f2961b = Blockchance
# of a blow blocked
stats-block_amount-name-9bb35faff8 = eines Schlags geblockt
# of damage taken from breath
stats-breath_absorbs-name-42c87d010a = des Schadens vom Atem abgezogen
# breath every 10 s
stats-breath_regen-name-e6fa33b0dc = Atem alle { $n1 } s
# merchants' prices
stats-buy_price-name-2835a44a9c = Händlerpreise
# cast speed
stats-cast_speed-name-4afb4120f4 = Zaubertempo
# chain
stats-chain-name-452bf95f0e = Verkettung
# maximum charges
stats-charges-name-d4b0055355 = max. Ladungen
# servant damage and health
stats-command-name-f12456c9ee = Schaden und Leben der Diener
# cooldown
stats-cooldown-name-5f875ad594 = Abklingzeit
# cost
stats-cost-name-25f7b86f61 = Kosten
# at once
stats-count-name-cfb2ed9ab5 = zugleich
# critical chance
stats-critical-name-addc5adb1a = Krit-Chance
# critical damage
stats-critical_damage-name-588f62bae0 = kritischer Schaden
# damage
stats-damage-name-220fb888d2 = Schaden
# damage dealt
stats-damage_dealt-name-8b125e37ef = verursachter Schaden
# damage taken
stats-damage_taken-name-a6b0bbfa13 = erlittener Schaden
# chance to dodge
stats-dodge-name-d792644dcc = Ausweichchance
# items found
stats-drops-name-f0fd277dc6 = gefundene Gegenstände
# duration
stats-duration-name-61d1e70f72 = Dauer
# experience
stats-experience-name-a1a52bb7dc = Erfahrung
# fire resistance
stats-fire_resistance-name-b0093c33a2 = Feuerwiderstand
# frost resistance
stats-frost_resistance-name-37fca7984d = Frostwiderstand
# of damage taken from fury
stats-fury_absorbs-name-a3096861e7 = des Schadens von der Wut abgezogen
# fury every 10 s
stats-fury_regen-name-72fe449a6f = Wut alle { $n1 } s
# gold found
stats-gold_find-name-4a7f2a94f7 = Goldfund
# healing received
stats-healing-name-69633072bf = erhaltene Heilung
# health every 10 s
stats-health_regen-name-1a1df9f7fe = Leben alle { $n1 } s
# life stolen
stats-life_steal-name-0746025521 = Lebensraub
# lightning resistance
stats-lightning_resistance-name-33828cf4cb = Blitzwiderstand
# chance of better gear
stats-luck-name-f4ffc81b73 = Chance auf bessere Beute
# of damage taken from mana
stats-mana_absorbs-name-39a7b4d6d5 = des Schadens vom Mana abgezogen
# mana every 10 s
stats-mana_regen-name-b6b5a9ca90 = Mana alle { $n1 } s
# might
stats-might-name-93c8381419 = Wucht
# missile speed
stats-missile_speed-name-8012cc00d5 = Geschosstempo
# speed
stats-move_speed-name-1bb8a5095a = Tempo
# resistance ignored
stats-penetration-name-9ba60d1204 = ignorierter Widerstand
# pierce
stats-pierce-name-4550a53560 = Durchschlag
# poison resistance
stats-poison_resistance-name-b5c6a57317 = Giftwiderstand
# radius
stats-radius-name-1162fbab36 = Radius
# range
stats-range-name-84b225cbbc = Reichweite
# rank
stats-rank-name-261db15384 = Rang
# faster cooldowns
stats-recovery-name-cc7ed861fe = Abklingtempo
# chance to turn a missile back
stats-reflect-name-d3d527f9e1 = Chance, Geschosse zurückzuwerfen
# seeking range
stats-seek-name-4cbf9b7725 = Suchweite
# gold from sales
stats-sell_price-name-7e4a0b8695 = Verkaufserlös
# shadow resistance
stats-shadow_resistance-name-ad792e8b7f = Schattenwiderstand
# sight
stats-sight_range-name-4447f93368 = Sichtweite
# of damage taken from souls
stats-souls_absorbs-name-fa0bfd9fef = des Schadens von den Seelen abgezogen
# souls every 10 s
stats-souls_regen-name-4bdfa045eb = Seelen alle { $n1 } s
# spell power
stats-spell_power-name-e41c1f06ac = Zaubermacht
# time under statuses
stats-status_time-name-26fcd079fa = Dauer von Zuständen
# thorns
stats-thorns-name-b63f03ab15 = Dornen
# resource efficiency
stats-thrift-name-ae45ab33d6 = Sparsamkeit
# bleed
damage_types-bleed-name-5ae388ba90 = Blut
# fire
damage_types-fire-name-23bcc8f768 = Feuer
# frost
damage_types-frost-name-5a171804f1 = Frost
# lightning
damage_types-lightning-name-16f85eced0 = Blitz
# poison
damage_types-poison-name-dfb31f2f9c = Gift
# shadow
damage_types-shadow-name-de581df7cd = Schatten
# Amulet
slots-amulet-name-452d09f000 = Amulett
# Body
slots-body-name-5846168067 = Körper
# Bow
slots-bow-name-70f0f41103 = Bogen
# Coat
slots-coat-name-ea439e401b = Mantel
# Cowl
slots-cowl-name-88607e7463 = Gugel
# Feet
slots-feet-name-d41f159fc7 = Füße
# Head
slots-head-name-6e25499cc3 = Kopf
# Hood
slots-hood-name-3d2a525759 = Kapuze
# Quiver
slots-quiver-name-b206331537 = Köcher
# Ring
slots-ring-name-5a3c85a9fe = Ring
# Robe
slots-robe-name-b23dd643fe = Robe
# Off hand
slots-shield-name-ca719024e2 = Nebenhand
# Staff
slots-staff-name-12e01eea7d = Stab
# Tome
slots-tome-name-ae358f514a = Foliant
# Weapon
slots-weapon-name-1636752885 = Waffe
# Common
rarities-common-name-372495af93 = Gewöhnlich
# Magic
rarities-magic-name-6e791727ff = Magisch
# Quest item
rarities-quest-name-a6473479df = Questgegenstand
# Rare
rarities-rare-name-0f22195b8a = Selten
# Set
rarities-set-name-bf31bc8441 = Set
# Unique
rarities-unique-name-2432717881 = Einzigartig
# Allies
factions-allies-name-f889588b92 = Verbündete
# Monsters
factions-monsters-name-0c61a0e2a0 = Monster
# The party
factions-party-name-6fc3669412 = Die Gruppe
# Villagers
factions-villagers-name-b96cfaa09e = Dorfbewohner
# Midnight
difficulties-midnight-name-703dbc45c0 = Mitternacht
# The dead leave a killing frost, leaders have a second trick, and bosses hardly pause. Loot is richer, and leaders carry relics.
difficulties-midnight-description-9c88d5a3ed = Die Toten hinterlassen tödlichen Frost, Anführer haben einen zweiten Trick, Bosse rasten kaum. Die Beute ist reicher, und Anführer tragen Relikte.
# Dusk
difficulties-normal-name-3ebccc2c2d = Dämmerung
# For a first visit. Keep off the marked ground, and you will see the morning.
difficulties-normal-description-b60803dcb5 = Für den ersten Besuch. Meide den markierten Boden, und du wirst den Morgen sehen.
# Acolyte
characters-acolyte-name-fc7dbaeb62 = Akolyth
    .gender = m
# The King's Bailiff
characters-bailiff-name-3a5c34ef10 = Der Büttel des Königs
# Cutthroat
characters-bandit-name-5dce16877a = Halsabschneider
    .gender = m
# The Barrow King
characters-barrow_king-name-9c2fad7c1c = Der Hügelkönig
# Dusk Bat
characters-bat-name-1875e7991c = Dämmerfledermaus
    .gender = f
# Bloater
characters-bloater-name-f0945a2cae = Blähleiche
    .gender = f
# Razorback
characters-boar-name-72d26e76a8 = Keiler
    .gender = m
# Skeleton Archer
characters-bone_bowman-name-848dff84eb = Skelettschütze
    .gender = m
# Shieldbearer
characters-bone_guard-name-1825f39403 = Schildträger
    .gender = m
# Skeleton
characters-bone_servant-name-467f28c68f = Skelett
    .gender = n
# The Brood Mother
characters-brood_mother-name-ba2dd0c0e3 = Die Brutmutter
# Rallying Banner
characters-camp_banner-name-87acc89d4b = Sammelbanner
    .gender = n
# Nan Crake
characters-crake-name-138df77618 = Nan Crake
# Nan Crake, in her socks
characters-crake_barefoot-name-a41fd9b013 = Nan Crake, auf Socken
# Biscuit
characters-cub-name-668d112f3c = Keks
# Grave Cultist
characters-cultist-name-49ee0635b0 = Grabkultist
    .gender = m
# Egg Sac
characters-egg_sac-name-cdc54fdedb = Eiersack
    .gender = m
# Elder Oswin
characters-elder-name-a9f1626836 = Ältester Oswin
# The First Pilgrim
characters-first_pilgrim-name-f887980367 = Der Erste Pilger
# Ghoul
characters-ghoul-name-26d443edb9 = Ghul
    .gender = m
# Cairn Golem
characters-golem-name-d0e9c8f1d0 = Steinmalgolem
    .gender = m
# Gorm the Keybearer
characters-gorm-name-e025141232 = Gorm der Schlüsselträger
# Grave Golem
characters-grave_golem-name-c216785193 = Grabgolem
    .gender = m
# Gravecaller
characters-gravecaller-name-2713c545d1 = Grabrufer
    .gender = m
# The Hanged Man
characters-hanged_man-name-301bedd56b = Der Gehenkte
# The King's Headsman
characters-headsman-name-fd007f711e = Der Henker des Königs
# Sister Ysolde
characters-healer-name-639d66d839 = Schwester Ysolde
# The Knight
characters-hero-name-7585308477 = Der Ritter
# Fights in the thick of it. Every blow given or taken builds fury, which ebbs when the fight is over.
#
# Butcher them with bleeding wounds and a whirling blade, or hold your ground as a Templar, with shield, fire and lightning.
characters-hero-description-fda9a99491 =
    Kämpft mitten im Getümmel. Jeder Schlag, ausgeteilt oder eingesteckt, schürt Wut, die nach dem Kampf verebbt.
    
    Schlachte sie mit blutenden Wunden und wirbelnder Klinge, oder halte als Templer stand, mit Schild, Feuer und Blitz.
# Hob
characters-hob-name-f8d2472d0b = Hob
# The Huntress
characters-huntress-name-c7a42fb48b = Die Jägerin
# Kills from afar, in bursts. Her skills spend breath, and it all comes back at once when she vaults or stops spending it.
#
# Drop them with one drawn shot as a Marksman, or lead them through traps, venom and wolves as a Trapper.
characters-huntress-description-8c60bf576f =
    Tötet aus der Ferne, in Salven. Ihre Fertigkeiten kosten Atem, der auf einmal zurückkehrt, wenn sie springt oder keinen mehr verbraucht.
    
    Fälle sie als Schützin mit einem gespannten Schuss, oder locke sie als Fallenstellerin durch Fallen, Gift und Wölfe.
# The Knocker
characters-knocker-name-cf64c5bdd4 = Der Klopfer
# The Late Mr Tolliver
characters-late_tolliver-name-59d172ff4f = Der selige Herr Tolliver
# Maud Clapper
characters-maud-name-469fdc501c = Maud Clapper
# Bram Tolliver
characters-merchant-name-078e29de1d = Bram Tolliver
# Gorm's Mum
characters-mum-name-ddb94f1265 = Gorms Mama
# Oathbound
characters-oathbound-name-3e7d594fbd = Eidgebundener
    .gender = m
# The Occultist
characters-occultist-name-c8e069d257 = Die Okkultistin
# Frail, and pays for her spells in souls. They never return with time: her plain attack draws a few, and each death near her yields more.
#
# Raise an army of Bone, or bring down Ruin with lightning and falling stars.
characters-occultist-description-3e96e5e8b6 =
    Gebrechlich, und bezahlt ihre Zauber mit Seelen. Die kehren nie von selbst zurück: Ihr gewöhnlicher Angriff zieht einige ab, und jeder Tod in der Nähe bringt mehr.
    
    Erwecke ein Heer aus Knochen, oder bringe Verderben mit Blitzen und fallenden Sternen.
# Ogre
characters-ogre-name-6b97c39a98 = Oger
    .gender = m
# The Root of the Hill
characters-old_root-name-08e325f944 = Die Wurzel des Hügels
# Old Tusker
characters-old_tusker-name-c16167db23 = Der alte Hauer
# The Pale Widow
characters-pale_widow-name-ceb89ff985 = Die Bleiche Witwe
# Abel Tolliver
characters-pedlar-name-4c5c87efe3 = Abel Tolliver
# Poacher
characters-poacher-name-76c49c0c39 = Wilderer
    .gender = m
# Powder Keg
characters-powder_keg-name-94a7908037 = Pulverfass
    .gender = n
# Puffball
characters-puffball-name-0a51e2cc4d = Bovist
    .gender = m
# Queen Aldith
characters-queen-name-0e62d18d44 = Königin Aldith
# Wren
characters-ranger-name-33d6ca69e3 = Wren
# Plague Rat
characters-rat-name-f0c597ae47 = Pestratte
    .gender = f
# The Ratcatcher
characters-ratcatcher-name-eb6769f357 = Der Rattenfänger
# Rattling Bones
characters-rattler-name-0d061573fa = Klappergerippe
    .gender = n
# Barrow Guard
characters-skeleton-name-57cc85c229 = Hügelwache
    .gender = f
# Soul Brazier
characters-soul_brazier-name-9ed35dca0a = Seelenfeuer
    .gender = n
# Barrow Spider
characters-spider-name-7f83b26e85 = Hügelspinne
    .gender = f
# Sporeling
characters-sporeling-name-10f7c2c7a8 = Sporling
    .gender = m
# Wolf Cub
characters-stray_cub-name-bbcd1686b7 = Wolfswelpe
    .gender = m
# Tam
characters-tam-name-bfce604640 = Tam
# The Rest of Tam
characters-tam_roused-name-5c42fd7756 = Der Rest von Tam
# Moor Wolf
characters-tame_wolf-name-93f521fe3c = Moorwolf
    .gender = m
# Tam's Child
characters-tams_child-name-eb2fd70125 = Tams Kind
    .gender = n
# Grull the Tomb-breaker
characters-tomb_breaker-name-a58898422b = Grull der Grabbrecher
# The Usurper
characters-usurper-name-7181c0ca04 = Der Thronräuber
# Villager
characters-villager_man-name-f61e2d97df = Dorfbewohner
    .gender = m
# Hadric
characters-warden-name-150d3c4436 = Hadric
# Great Weaver
characters-weaver-name-577bb9fcea = Riesenweberin
    .gender = f
# Grey Wolf
characters-wolf-name-cbf5a9b464 = Grauwolf
    .gender = m
# Rime Wraith
characters-wraith-name-76de7d3d9a = Reifgeist
    .gender = m
# Leaps onto its mark
elites-blinking-description-3fb685bef8 = Springt sein Opfer an
# Heals on those in its circle
elites-blood_drinking-description-f15e7a4cc7 = Heilt sich an allen in seinem Kreis
# Leaves fire, and dies in a blaze
elites-fire_trailing-description-6f3c5f3818 = Hinterlässt Feuer und stirbt in Flammen
# Quickens as it bleeds
elites-frenzied-description-838a627b3b = Wird schneller, wenn es blutet
# Raises the fallen
elites-grave_waking-description-ffafc4f97d = Erweckt die Gefallenen
# Turns to iron, then bursts
elites-ironhide-description-17e1d805b3 = Wird zu Eisen und birst
# Shields its pack
elites-pack_warding-description-2e8d5375ec = Schirmt sein Rudel
# Spits pools of plague
elites-plague_spitting-description-c0eebc88d7 = Speit Pestlachen
# Sheds rats when struck
elites-rat_ridden-description-5713490971 = Verliert Ratten, wenn getroffen
# Bursts with frost
elites-rimebound-description-9de620ca20 = Birst vor Frost
# Calls lightning down on you
elites-storm_calling-description-211ad5b6d8 = Ruft Blitze auf dich herab
# Rings you with webs
elites-web_spinning-description-57147232c0 = Umspinnt dich mit Netzen
# Spins its blades
elites-whirling-description-22507a2548 = Lässt Klingen kreisen
# Rain of Arrows
skills-arrow_storm-name-5daa1c3a73 = Pfeilregen
# Shields are no use against what comes from above.
skills-arrow_storm-description-d986980e70 = Gegen das, was von oben kommt, nützt kein Schild.
# Barrage
skills-barrage-name-e4de8e7429 = Sperrfeuer
# For six seconds your bow finds its own targets, whatever else you do.
skills-barrage-description-efb3249fe9 = Sechs Sekunden lang sucht sich dein Bogen die Ziele selbst, was du auch tust.
# War Cry
skills-battle_cry-name-9750c00557 = Kriegsschrei
# Open a fight with it, or save it for when one turns.
skills-battle_cry-description-55dd49f54f = Eröffne damit den Kampf, oder spare ihn auf, bis das Blatt sich wendet.
# Bite
skills-bite-name-1b513e2a0d = Biss
# Black Ice
skills-black_ice-name-770efebc2a = Glatteis
# Blast Trap
skills-blast_trap-name-1a55073233 = Sprengfalle
# Lay a few before the fight, or throw one under their feet.
skills-blast_trap-description-529e82787a = Lege ein paar vor dem Kampf, oder wirf ihnen eine vor die Füße.
# Blink
skills-blink_strike-name-5fd374293c = Blinzeln
# Charge
skills-boar_charge-name-e251c7a4f6 = Ansturm
# Arrow
skills-bone_bow-name-e6c62018ac = Pfeil
# Bull Rush
skills-bull_rush-name-135737400d = Stierlauf
# Burning Pitch
skills-burning_pitch-name-86e26bc97e = Brennendes Pech
# call_the_bones
skills-call_the_bones-name-fb25f6b34b = Ruf der Knochen
# call_the_storm
skills-call_the_storm-name-0bf78ff287 = Ruf des Sturms
# Call the Pack
skills-call_wolves-name-41763f5036 = Ruf des Rudels
# Not every wolf on the moor is against you. Their bite grows with your weapon and spell power.
skills-call_wolves-description-21048c8883 = Nicht jeder Wolf im Moor ist gegen dich. Ihr Biss wächst mit deiner Waffe und Zaubermacht.
# Butt
skills-cap_butt-name-f9e01337b1 = Kopfstoß
# cast_web
skills-cast_web-name-ed3e6007c2 = Netzwurf
# Chain Lightning
skills-chain_lightning-name-c46b628b06 = Kettenblitz
# For those who will not stand close enough for a Fireball.
skills-chain_lightning-description-1755eb5aa9 = Für alle, die für einen Feuerball nicht eng genug stehen.
# Claws
skills-claws-name-0a6faa6de0 = Klauen
# Cleave
skills-cleave-name-c5203cdd20 = Spalten
# A wide swing that strikes everything in front of you. Plain attacks and Dash earn the fury for it.
skills-cleave-description-1f2adadb4b = Ein weiter Hieb, der alles vor dir trifft. Gewöhnliche Angriffe und Vorstoß liefern die Wut dafür.
# climb
skills-climb-name-bfe8efe84e = Klettern
# Club
skills-club-name-6f00f87f17 = Keule
# Consecrate
skills-consecrate-name-5f0f88ad0e = Weihe
# Set the ground alight, and make them come to it.
skills-consecrate-description-c92dbd8e8d = Setze den Boden in Brand, und lass sie kommen.
# Corpse Blast
skills-corpse_blast-name-81568168e6 = Leichensprengung
# The first one is the hardest. After that, they supply their own.
skills-corpse_blast-description-391d959000 = Die erste ist die schwerste. Danach sorgen sie selbst für Nachschub.
# Burst
skills-corpse_burst-name-212a9ccf93 = Bersten
# dark_mending
skills-dark_mending-name-f21e9d682a = Dunkle Heilung
# dark_ward
skills-dark_ward-name-cf80db285d = Dunkler Schutz
# Dash
skills-dash-name-4121f92710 = Vorstoß
# Rush out of danger, or into it with your blood up.
skills-dash-description-3bb8dd7429 = Stürme aus der Gefahr, oder mit kochendem Blut hinein.
# Blood Drinking
skills-drink_blood-name-60261b40eb = Bluttrinken
# The Brood Mother's Fall
skills-drop-name-4f4d0f289d = Sturz der Brutmutter
# Embers
skills-embers-name-5c5c44af5c = Glut
# Execute
skills-execute-name-2a615eb637 = Hinrichten
# One terrible blow, and twice as terrible to the dying.
skills-execute-description-0aa276a16d = Ein furchtbarer Schlag, und doppelt furchtbar für Sterbende.
# Falling Roof
skills-falling_roof-name-27562f96cb = Deckensturz
# Falling Stone
skills-falling_stone-name-96772cc409 = Steinschlag
# Multishot
skills-fan_shot-name-62e359b8c0 = Mehrfachschuss
# A fan of arrows. Several can hit one enemy, each after the first for a third.
skills-fan_shot-description-d49c72959f = Ein Fächer aus Pfeilen. Mehrere können denselben Gegner treffen, jeder weitere mit einem Drittel.
# Fangs
skills-fang_lunge-name-8e070bd112 = Fänge
# feast
skills-feast-name-6d2b695ba6 = Festmahl
# Trail of Fire
skills-fire_trail-name-511e052990 = Feuerspur
# Fireball
skills-fireball-name-df52b3ff17 = Feuerball
# Bursts on the first thing that it meets, and hits all who stand near.
skills-fireball-description-e46dd79f8e = Birst am ersten Hindernis und trifft alle in der Nähe.
# fissure
skills-fissure-name-e5c648162f = Erdspalt
# Flung Stone
skills-flung_stone-name-ca6e3d3db4 = Schleuderstein
# Plague Pit
skills-foul_ground-name-3877c86c77 = Pestgrube
# Frost Nova
skills-frost_nova-name-f81ced12be = Frostnova
# A ring of ice, for when they have reached you.
skills-frost_nova-description-7719b53014 = Ein Ring aus Eis, für den Fall, dass sie dich erreicht haben.
# Leap
skills-ghoul_leap-name-2e1e0df266 = Sprung
# Gnaw
skills-gnaw-name-92cc527eda = Nagen
# Gore
skills-gore-name-cced16b043 = Blutschwall
# Smash
skills-gorms_smash-name-3f2b11f043 = Schmettern
# Grasping Graves
skills-grasping_graves-name-ef0abca1e3 = Greifende Gräber
# Grave Cold
skills-grave_cold-name-aec4578e7e = Grabeskälte
# Grave Cut
skills-grave_cut-name-7dff073c57 = Grabeshieb
# Grave Fire
skills-grave_fire-name-93e27300db = Grabfeuer
# Grave Step
skills-grave_step-name-402aaa42a1 = Grabesschritt
# Take the short way, through the country of the dead.
skills-grave_step-description-e185ffb712 = Nimm die Abkürzung durch das Land der Toten.
# Ground Pound
skills-ground_pound-name-15559520a5 = Bodenschlag
# Gutting Cut
skills-gutting_cut-name-c4ad0f0562 = Bauchschnitt
# Sanctuary
skills-hallow-name-1c8ca2505d = Zuflucht
# Hammer Blow
skills-hammer_blow-name-516e199f3a = Hammerschlag
# Hammer Sweep
skills-hammer_sweep-name-89ec3fc109 = Hammerschwung
# Falling Arrows
skills-high_shot-name-dc578eae88 = Fallende Pfeile
# Hunter's Mark
skills-hunters_mark-name-c6be3b57e7 = Mal der Jägerin
# Pick the one that has to die first.
skills-hunters_mark-description-4a0bd8004a = Bestimme, wer zuerst sterben muss.
# Hurled Rock
skills-hurl_rock-name-fa5ad709f2 = Felswurf
# Ice Splinters
skills-ice_splinters-name-e9f230c38c = Eissplitter
# Iron Shards
skills-iron_shards-name-58cb905409 = Eisensplitter
# Jaw Trap
skills-jaws-name-98350927a7 = Tellereisen
# Judgement
skills-judgement-name-56a1d2c964 = Richtspruch
# Point, and the sky agrees.
skills-judgement-description-c39e856aec = Zeige hin, und der Himmel stimmt zu.
# King's Blade
skills-kings_blade-name-7155246a1b = Klinge des Königs
# King's Charge
skills-kings_charge-name-447a39c47d = Ansturm des Königs
# Barrow Slam
skills-kings_slam-name-0cd40ff452 = Hügelschlag
# Reaping Sweep
skills-kings_sweep-name-b780baf682 = Sensenschwung
# Shadow Volley
skills-kings_volley-name-6355e1d08c = Schattensalve
# Last Blaze
skills-last_blaze-name-60b4b525ae = Letzte Flamme
# Last Breath
skills-last_breath-name-341292d21e = Letzter Atem
# lay_eggs
skills-lay_eggs-name-861d12712f = Eiablage
# Longbow
skills-longbow-name-da1c7429e8 = Langbogen
    .gender = m
# Marrow Spear
skills-marrow_spear-name-c154b7a976 = Markspeer
# Meteor
skills-meteor-name-6d20240adc = Meteor
# Slow to land, so aim where they will be.
skills-meteor-description-b382263414 = Schlägt spät ein, also ziele dorthin, wo sie sein werden.
# Miasma
skills-miasma-name-0c1813077c = Miasma
# Noose
skills-noose-name-71d3ab3bb0 = Schlinge
# Oathkeeper
skills-oathkeeper-name-a9bd6f79fb = Eidwahrer
# For ten seconds, you are the knight in the songs.
skills-oathkeeper-description-0fd24287cf = Zehn Sekunden lang bist du der Ritter aus den Liedern.
# pipe_a_tune
skills-pipe_a_tune-name-5e9909ad64 = Flötenspiel
# Plague
skills-plague_pool-name-82d0e36fe9 = Pest
# Pounce
skills-pounce-name-0eef1a33e8 = Anspringen
# Power Shot
skills-power_shot-name-4799cae055 = Kraftschuss
# Line them up, hold the key to draw, and let go.
skills-power_shot-description-34556e9582 = Reihe sie auf, halte die Taste zum Spannen, und lass los.
# Quake
skills-quake-name-6bce770e78 = Beben
# Knife
skills-quick_cut-name-a82bb1c805 = Messer
# raise_archers
skills-raise_archers-name-b7c38667d5 = Schützen erwecken
# Raise Skeletons
skills-raise_bones-name-65613aedf4 = Skelette erwecken
# They serve until they fall. Their blows grow with your weapon and spell power.
skills-raise_bones-description-0dc86aa837 = Sie dienen, bis sie fallen. Ihre Schläge wachsen mit deiner Waffe und Zaubermacht.
# A barrow's worth of stone, which enemies cannot bring themselves to ignore.
skills-raise_golem-description-8c3e0a95b7 = Ein ganzer Grabhügel aus Stein, den kein Gegner übersehen mag.
# raise_guard
skills-raise_guard-name-47e0319209 = Deckung
# rally_the_camp
skills-rally_the_camp-name-46d986d13c = Lager sammeln
# The Reaping
skills-reaping-name-5e20165aa2 = Die Ernte
# Take a little of every soul in sight, without waiting for them to finish with it.
skills-reaping-description-e7a9998f21 = Nimm ein wenig von jeder Seele in Sicht, ohne zu warten, bis sie frei wird.
# Rend
skills-rend-name-35fa3017d6 = Zerfleischen
# A cut that bleeds them, and feeds your fury.
skills-rend-description-56b42a23de = Ein Schnitt, der sie bluten lässt und deine Wut nährt.
# Rime Burst
skills-rime_burst-name-1c506b1c5a = Reifstoß
# Rime Dart
skills-rime_dart-name-46f64158ab = Reifpfeil
# ring_of_webs
skills-ring_of_webs-name-8bd1c6669d = Netzring
# rock_in_flight
skills-rock_in_flight-name-2ee82eb15e = Fliegender Fels
# roll_out_kegs
skills-roll_out_kegs-name-3cca3b46bd = Fässer rollen
# rotten_roof
skills-rotten_roof-name-d98932cf76 = Morsche Decke
# Rusty Blade
skills-rusty_blade-name-857db951a4 = Rostige Klinge
# Blade
skills-servant_blade-name-72bebb75b9 = Klinge
# Fist
skills-servant_fist-name-8ea216cff4 = Faust
# Tremor
skills-servant_stamp-name-064372c665 = Erschütterung
# Shadow Bolt
skills-shadow_bolt-name-c3e9922184 = Schattenblitz
# Shaken Roof
skills-shake_the_roof-name-da2eb786db = Bebende Decke
# Shoot
skills-shoot-name-a7ecbff516 = Schuss
# Siphon
skills-siphon-name-634cd0d50d = Seelensog
# Slash
skills-slash-name-5882180dee = Hieb
# Smite
skills-smite-name-8bb43bdff1 = Niederstrecken
# Lightning runs down your blade, and on to those nearby.
skills-smite-description-61148bfed8 = Ein Blitz fährt deine Klinge hinab und weiter zu allen in der Nähe.
# Holy Spark
skills-smite_arc-name-a7819e2638 = Heiliger Funke
# soul_thread
skills-soul_thread-name-9e848093a9 = Seelenfaden
# Soul Wisp
skills-soul_wisp-name-f52c5fda86 = Seelenlicht
# Spilt Souls
skills-spilt_souls-name-aeb7a11500 = Vergossene Seelen
# Whirling Blades
skills-spin_up-name-63b8e9fc03 = Wirbelnde Klingen
# Spores
skills-spore_bed-name-1486b5dd44 = Sporen
# spring
skills-spring-name-94901417e1 = Satz
# Stomp
skills-stomp-name-2f3ec1cf0a = Stampfen
# Stone Fist
skills-stone_fist-name-7f605d641a = Steinfaust
# Storm Arrow
skills-storm_arrow-name-cb4e54fb36 = Sturmpfeil
# An arrow of lightning, which finds the next one by itself.
skills-storm_arrow-description-98ba81326e = Ein Pfeil aus Blitz, der den Nächsten von selbst findet.
# Storm Bolt
skills-storm_bolt-name-7705b9a6f2 = Sturmblitz
# Seeking Arrow
skills-stray_arrow-name-c534a3d6f4 = Suchpfeil
# Caltrops
skills-strewn_caltrops-name-4cf3f964b0 = Krähenfüße
# Swoop
skills-swoop-name-5935b30967 = Sturzflug
# The Silence
skills-the_silence-name-e7345ec840 = Die Stille
# Thrashing Legs
skills-thrash-name-76b1e2bd16 = Peitschende Beine
# Thunderclap
skills-thunder-name-4acf416e79 = Donnerschlag
# Toll
skills-toll-name-27f0dcc8dc = Glockenschlag
# Shield Bash
skills-tower_bash-name-d393a14063 = Schildstoß
# Shrapnel
skills-trap_dart-name-1740aa9d32 = Schrapnell
# turn_to_iron
skills-turn_to_iron-name-12c3b0c490 = Zu Eisen werden
# Tusks
skills-tusks-name-69447f0a1d = Hauer
# Fissure
skills-upheaval-name-3a5dd47249 = Spalte
# Vault
skills-vault-name-8fca3a5576 = Hechtsprung
# Tumble past anything, and come up with all your breath.
skills-vault-description-13abd162d5 = Rolle an allem vorbei, und steh mit vollem Atem wieder auf.
# Venom Flask
skills-venom_flask-name-2946bce9ed = Giftflasche
# The longer they stand in it, the worse it gets.
skills-venom_flask-description-4cddca3234 = Je länger sie darin stehen, desto schlimmer wird es.
# Venom Rain
skills-venom_rain-name-35f27313d5 = Giftregen
# Venom
skills-venom_spit-name-801f5e152b = Gift
# vent_fire
skills-vent_fire-name-3b55eb05a7 = Feuerstoß
# wake_the_brood
skills-wake_the_brood-name-a5d59961a3 = Brut wecken
# wake_the_fallen
skills-wake_the_fallen-name-5a55bed660 = Gefallene wecken
# web
skills-web-name-79e3109c9e = Netz
# whip_up
skills-whip_up-name-2600b5bf02 = Anpeitschen
# Whirlwind
skills-whirl-name-a48ef72942 = Wirbelwind
# Spin to the pointer, through anything in the way.
skills-whirl-description-539dc84303 = Wirble zum Mauszeiger, durch alles hindurch.
# Whirling Blade
skills-whirl_cut-name-bcc2422811 = Wirbelklinge
# Wither
skills-wither-name-e7fbd05c07 = Verdorren
# A curse that eats them slowly, and costs you nothing.
skills-wither-description-1ebd550642 = Ein Fluch, der sie langsam frisst und dich nichts kostet.
# Adder's Teeth
talents-adders_teeth-name-d2dd38d99a = Natternzähne
# Your wolves carry the venom.
talents-adders_teeth-description-2f11a4bd71 = Deine Wölfe tragen das Gift.
# Trapper
talents-adders_teeth-tree-7b5bd49db8 = Fallenstellerin
# Ambush
talents-ambush-name-eed0c213f5 = Hinterhalt
# The first arrow is the one that counts.
talents-ambush-description-819c9ffa51 = Der erste Pfeil ist der, der zählt.
# Marksman
talents-ambush-tree-00c84af794 = Schützin
# A volley that comes down wherever you point.
talents-arrow_storm-description-b254560140 = Eine Salve, die niedergeht, wohin du zeigst.
# Backswing
talents-backswing-name-363198ba79 = Rückschwung
# Cleave comes round a second time.
talents-backswing-description-6b718b1cff = Spalten kommt ein zweites Mal.
# Vigil
talents-backswing-tree-c5231ec619 = Wacht
# Fieldcraft
talents-barrage-tree-9a965f907c = Feldkunde
# Opens a tree of traps, venom and wolves, which grows with Focus.
talents-blast_trap-description-525289fc35 = Öffnet einen Baum aus Fallen, Gift und Wölfen, der mit Fokus wächst.
# Blood Pact
talents-blood_pact-name-590a36218c = Blutpakt
# When the souls run out, yours will do.
talents-blood_pact-description-9a65c722f5 = Wenn die Seelen ausgehen, tut es auch deine.
# Pact
talents-blood_pact-tree-df5b4281fd = Pakt
# Bloodbath
talents-bloodbath-name-e3f460ee32 = Blutbad
# Those who die bleeding burst.
talents-bloodbath-description-327892ca00 = Wer blutend stirbt, birst.
# Slaughter
talents-bloodbath-tree-f26e5b7e4e = Gemetzel
# Bloodthirst
talents-bloodthirst-name-108a9d19c2 = Blutdurst
# Boiling Point
talents-boiling_point-name-3c24e87c9b = Siedepunkt
# Critical hits pay for the next swing.
talents-boiling_point-description-c2f0c5dcd0 = Kritische Treffer bezahlen den nächsten Hieb.
# Bone Archers
talents-bone_archers-name-a551f9f538 = Knochenschützen
# Raise Skeletons brings a second rank.
talents-bone_archers-description-dd7ec3702c = Skelette erwecken bringt eine zweite Reihe.
# Bone
talents-bone_archers-tree-809d2d94d7 = Knochen
# Brimming
talents-brimming-name-4b9118940f = Randvoll
# A full hoard makes for stronger spells.
talents-brimming-description-cf6d3d90ff = Ein voller Vorrat macht die Zauber stärker.
# Wolves that stay until they fall, and one more with each rank.
talents-call_wolves-description-045a9396de = Wölfe, die bleiben, bis sie fallen, und mit jedem Rang einer mehr.
# Vault leaves something behind for whoever follows.
talents-caltrops-description-bd1d5645df = Hechtsprung hinterlässt etwas für die Verfolger.
# Opens a tree of lightning, curses and falling stars, which grows with Focus.
talents-chain_lightning-description-ff8abc8e86 = Öffnet einen Baum aus Blitzen, Flüchen und fallenden Sternen, der mit Fokus wächst.
# Ruin
talents-chain_lightning-tree-34fab261bc = Verderben
# Cloudburst
talents-cloudburst-name-be1898b68b = Wolkenbruch
# Rain of Arrows keeps falling.
talents-cloudburst-description-551db4e0cb = Der Pfeilregen hört nicht auf.
# Cold Trail
talents-cold_trail-name-53b16c57ae = Kalte Spur
# Grave Step lets the cold in where you arrive, and can be taken twice.
talents-cold_trail-description-63d537d6f0 = Grabesschritt lässt am Ziel die Kälte herein und geht zweimal.
# Conduction
talents-conduction-name-35a5e73843 = Leitfähigkeit
# Every spark that lands hastens your Templar skills.
talents-conduction-description-69800eed12 = Jeder Funke, der trifft, beschleunigt deine Templer-Fertigkeiten.
# Templar
talents-conduction-tree-3bef13a5e1 = Templer
# Contagion
talents-contagion-name-166128c0be = Ansteckung
# Those who die of your venom pass it on.
talents-contagion-description-7fcc87a3a3 = Wer an deinem Gift stirbt, gibt es weiter.
# Point at a corpse, and stand back.
talents-corpse_blast-description-33938c3cc7 = Zeige auf eine Leiche, und tritt zurück.
# Creeping Doom
talents-creeping_doom-name-e7f3a8ec83 = Schleichendes Unheil
# Wither outlives its host.
talents-creeping_doom-description-fe41f120ca = Verdorren überlebt seinen Wirt.
# Deep Lungs
talents-deep_lungs-name-818fc0f89b = Tiefe Lungen
# Longer bursts, and shorter pauses.
talents-deep_lungs-description-1d971a9335 = Längere Salven, kürzere Pausen.
# Dread Cry
talents-dread_cry-name-f8da2c0622 = Schreckensschrei
# War Cry takes the heart out of all who hear it.
talents-dread_cry-description-fb22a54092 = Der Kriegsschrei nimmt allen den Mut, die ihn hören.
# Feast of Crows
talents-feast_of_crows-name-168b37b1eb = Krähenmahl
# Corpse Blast mends your servants, and drives them wild.
talents-feast_of_crows-description-e42459ac45 = Leichensprengung heilt deine Diener und macht sie wild.
# Firedamp
talents-firedamp-name-454b19221d = Grubengas
# The fumes burn. Throw the flask first, and then the trap.
talents-firedamp-description-58a1e9715e = Die Dämpfe brennen. Wirf erst die Flasche, dann die Falle.
# Forked Wrath
talents-forked_wrath-name-585558fc01 = Gegabelter Zorn
# Smite's spark leaps further through the pack.
talents-forked_wrath-description-3225655c4b = Der Funke von Niederstrecken springt weiter durch die Meute.
# Frenzy
talents-frenzy-name-8286fa142a = Raserei
# Keep the blood flowing, and you only get faster.
talents-frenzy-description-e2382505b1 = Lass das Blut fließen, und du wirst immer schneller.
# Full Quiver
talents-full_quiver-name-f0acb28c77 = Voller Köcher
# Hailstones
talents-hailstones-name-d3a55ed79c = Hagel
# Rain of Arrows falls as ice.
talents-hailstones-description-47c5905e8e = Der Pfeilregen fällt als Eis.
# Headsman
talents-headsman-name-e5106ea3a0 = Scharfrichter
# A kill with Execute bursts, and readies the next.
talents-headsman-description-1657b5b2a1 = Wer durch Hinrichten stirbt, birst und macht den nächsten Schlag bereit.
# Hydra's Breath
talents-hydras_breath-name-cd7ef56f98 = Hydraatem
# Three lesser Fireballs in place of one.
talents-hydras_breath-description-94cfc2dea4 = Drei kleinere Feuerbälle statt einem.
# Iron Skin
talents-iron_skin-name-71af427259 = Eisenhaut
# Fury that you hold back is armour.
talents-iron_skin-description-a67fdb6440 = Zurückgehaltene Wut ist Rüstung.
# Kindling
talents-kindling-name-a37c5ab212 = Zunder
# Fireball sets them alight.
talents-kindling-description-ca392c1005 = Der Feuerball setzt sie in Brand.
# Last Gasp
talents-last_gasp-name-25d9d20a19 = Letzter Atemzug
# Empty your lungs, and every shot tells.
talents-last_gasp-description-efe9bb323a = Leere deine Lungen, und jeder Schuss sitzt.
# Last Stand
talents-last_stand-name-06f5b390d3 = Letztes Gefecht
# Not yet.
talents-last_stand-description-03a92d3206 = Noch nicht.
# The Last Trump
talents-last_trump-name-d1afa49763 = Die letzte Posaune
# Judgement falls three times.
talents-last_trump-description-ca966fc955 = Der Richtspruch fällt dreimal.
# Long Chain
talents-long_chain-name-31aae08d4e = Lange Kette
# Maelstrom
talents-maelstrom-name-afaf6106f2 = Mahlstrom
# Whirlwind drags them in.
talents-maelstrom-description-90e2e305bf = Der Wirbelwind zieht sie hinein.
# Siphon becomes a spear that draws souls from a whole line.
talents-marrow_spear-description-5efb76c2ed = Seelensog wird zum Speer, der einer ganzen Reihe die Seelen entzieht.
# Open Season
talents-open_season-name-deee73401f = Jagdsaison
# Kill your quarry, and the mark moves on.
talents-open_season-description-db934a28fa = Erlege deine Beute, und das Mal wandert weiter.
# Parting Gift
talents-parting_gift-name-b7a07c4813 = Abschiedsgeschenk
# Your servants burst when they fall.
talents-parting_gift-description-1daa07bce9 = Deine Diener bersten, wenn sie fallen.
# Pinning Shot
talents-pinning_shot-name-6f8cad8220 = Fesselschuss
# Power Shot goes through the whole line, and nails it to the spot.
talents-pinning_shot-description-1dfef4d199 = Der Kraftschuss durchschlägt die ganze Reihe und nagelt sie fest.
# Corpse Blast fouls the ground.
talents-plague_pit-description-8437b78f19 = Leichensprengung verseucht den Boden.
# Opens a tree of drawn shots and critical hits, which grows with Strength.
talents-power_shot-description-33916ff4e2 = Öffnet einen Baum aus gespannten Schüssen und kritischen Treffern, der mit Stärke wächst.
# Pyre
talents-pyre-name-2edd4c81b3 = Scheiterhaufen
# Those on consecrated ground are slowed, and draw the lightning.
talents-pyre-description-c4ac219fd3 = Wer auf geweihtem Boden steht, wird langsam und zieht den Blitz an.
# Opens a tree in which the dead do the fighting, and then the exploding. It grows with Focus.
talents-raise_bones-description-fa9583a80e = Öffnet einen Baum, in dem die Toten erst kämpfen und dann explodieren. Er wächst mit Fokus.
# Each rank makes it 30% stronger and tougher.
talents-raise_golem-description-827461b164 = Jeder Rang macht ihn { $n1 } % stärker und zäher.
# Rally
talents-rally-name-c523500e6d = Sammeln
# War Cry mends and spurs the whole party.
talents-rally-description-9bf9bfa967 = Der Kriegsschrei heilt die ganze Gruppe und spornt sie an.
# Red Mist
talents-red_mist-name-03b77c4163 = Roter Nebel
# Whirlwind opens wounds, and kills keep it turning.
talents-red_mist-description-3809c5da2b = Der Wirbelwind reißt Wunden, und jeder Tod hält ihn in Schwung.
# Opens a tree of wounds and whirling blades, which grows with Strength.
talents-rend-description-70c225fb99 = Öffnet einen Baum aus Wunden und wirbelnden Klingen, der mit Stärke wächst.
# Ricochet
talents-ricochet-name-d78d4e2eae = Querschläger
# Your plain arrows glance from one enemy to the next.
talents-ricochet-description-62a61f9b90 = Deine gewöhnlichen Pfeile prallen von Gegner zu Gegner.
# Consecrated ground mends those who hold it.
talents-sanctuary-description-8024fbd894 = Geweihter Boden heilt, wer ihn hält.
# Scavenger
talents-scavenger-name-79763b3af2 = Plünderin
# Every kill is parts for another trap.
talents-scavenger-description-2c87ae3e21 = Jeder Tote liefert Teile für die nächste Falle.
# Shatter
talents-shatter-name-a65b95d14d = Zersplittern
# Those who die icebound fly apart.
talents-shatter-description-ba8b973427 = Wer vereist stirbt, zerspringt.
# Shield Wall
talents-shield_wall-name-d95b4317c8 = Schildwall
# Your guard strikes back.
talents-shield_wall-description-55cc7df0ed = Deine Deckung schlägt zurück.
# Shock Charge
talents-shock_charge-name-8dbd4e8b46 = Schockangriff
# A second Dash, and each throws down all who stand near its victim.
talents-shock_charge-description-e502a46a38 = Ein zweiter Vorstoß, und jeder wirft alle um, die nahe beim Opfer stehen.
# A sprung trap throws darts at those who stood clear.
talents-shrapnel-description-242c670042 = Eine ausgelöste Falle wirft Pfeile auf alle, die Abstand hielten.
# Sidestep
talents-sidestep-name-91ba585a80 = Seitenschritt
# A dodge is answered with an arrow, and readies Vault.
talents-sidestep-description-085e8fc870 = Ausweichen wird mit einem Pfeil beantwortet und macht Hechtsprung bereit.
# Opens a tree of shields, holy fire and lightning, which grows with Focus.
talents-smite-description-3aa63571e8 = Öffnet einen Baum aus Schilden, heiligem Feuer und Blitzen, der mit Fokus wächst.
# Soul Rot
talents-soul_rot-name-a16645af47 = Seelenfäule
# The withered leak souls when they are struck.
talents-soul_rot-description-eecc183983 = Verdorrte verlieren Seelen, wenn sie getroffen werden.
# Soul Ward
talents-soul_ward-name-eb63f880af = Seelenschild
# The souls that you spend linger round you.
talents-soul_ward-description-5e4f5235a4 = Die Seelen, die du ausgibst, verweilen um dich.
# Splinter
talents-splinter-name-b21ccc4117 = Splitter
# A critical Power Shot shatters, and the pieces fly on.
talents-splinter-description-33d4c21279 = Ein kritischer Kraftschuss zerspringt, und die Stücke fliegen weiter.
# Starfall
talents-starfall-name-54eef0b27e = Sternenfall
# Meteor brings its brothers.
talents-starfall-description-4534e08972 = Der Meteor bringt seine Brüder mit.
# Static Charge
talents-static_charge-name-09a5a4eb93 = Statische Ladung
# Lightning readies them for fire. Weave the two.
talents-static_charge-description-6d554a4dcb = Der Blitz bereitet sie auf das Feuer vor. Wechsle beide ab.
# Steel Jaws
talents-steel_jaws-name-62b05c2fa9 = Stahlkiefer
# Blast Trap holds whatever it does not kill.
talents-steel_jaws-description-d47c0a0dd5 = Die Sprengfalle hält fest, was sie nicht tötet.
# Sunder
talents-sunder-name-79976fe34f = Zerrütten
# Each Cleave leaves them more open to the next.
talents-sunder-description-f961a0f0c5 = Jedes Spalten öffnet sie weiter für das nächste.
# Critical lightning bursts, and stuns.
talents-thunderclap-description-0237d83d62 = Kritische Blitze bersten und betäuben.
# Thunderstruck
talents-thunderstruck-name-9d80addcca = Vom Donner gerührt
# Critical hits call the storm back.
talents-thunderstruck-description-63ce5fc218 = Kritische Treffer rufen den Sturm zurück.
# Tithe
talents-tithe-name-1772f005a1 = Zehnt
# Your servants' blows bring you souls.
talents-tithe-description-30d54610b9 = Die Schläge deiner Diener bringen dir Seelen.
# Every five seconds the golem stamps, which hurts and stuns all round it.
talents-tremor-description-2d5b0c7d6f = Alle fünf Sekunden stampft der Golem, was alle ringsum verletzt und betäubt.
# Vanish
talents-vanish-name-66d27f34c2 = Verschwinden
# After a Vault you are hard to hit, and quick to find a weak spot.
talents-vanish-description-b8965aa871 = Nach einem Hechtsprung bist du schwer zu treffen und findest schnell eine Blöße.
# Abyssal Antlers
items-abyssal_antlers-name-313d32bf24 = Abgrundgeweih
    .gender = n
# Abyssal Axe
items-abyssal_axe-name-39df689f5e = Abgrundaxt
    .gender = f
# Abyssal Bow
items-abyssal_bow-name-61a26be65a = Abgrundbogen
    .gender = m
# Abyssal Coat
items-abyssal_coat-name-b1c85406e2 = Abgrundmantel
    .gender = m
# Abyssal Eye
items-abyssal_eye-name-a6dad4d705 = Abgrundauge
    .gender = n
# Abyssal Greaves
items-abyssal_greaves-name-1f039adb01 = Abgrundschienen
    .gender = p
# Abyssal Helm
items-abyssal_helm-name-750273457e = Abgrundhelm
    .gender = m
# Abyssal Mask
items-abyssal_mask-name-ef356a14f1 = Abgrundmaske
    .gender = f
# Abyssal Plate
items-abyssal_plate-name-215be6d6d8 = Abgrundpanzer
    .gender = m
# Abyssal Quiver
items-abyssal_quiver-name-8651023d76 = Abgrundköcher
    .gender = m
# Abyssal Ring
items-abyssal_ring-name-360837d51b = Abgrundring
    .gender = m
# Abyssal Scythe
items-abyssal_scythe-name-967db45182 = Abgrundsense
    .gender = f
# Abyssal Shield
items-abyssal_shield-name-1b090f82f2 = Abgrundschild
    .gender = m
# Abyssal Shroud
items-abyssal_shroud-name-cbacfbe697 = Abgrundgewand
    .gender = n
# Abyssal Tome
items-abyssal_tome-name-984953c940 = Abgrundfoliant
    .gender = m
# Aegis
items-aegis-name-c6b407b7d2 = Ägide
    .gender = f
# Amethyst
items-amethyst-name-6654ad403f = Amethyst
# Antler Helm
items-antler_helm-name-261c821ecb = Geweihhelm
    .gender = m
# Wren's Ash Bow
items-ash_bow-name-016c900a8f = Wrens Eschenbogen
    .gender = m
# She has been looking at it since spring. Drag it onto her portrait.
items-ash_bow-description-291c068bc5 = Sie schaut ihn seit dem Frühling an. Ziehe ihn auf ihr Porträt.
# Ash Staff
items-ash_staff-name-47c5af7a7d = Eschenstab
    .gender = m
# Bearded Axe
items-axe-name-0c84f95152 = Bartaxt
    .gender = f
# Barrow Blade
items-barrow_blade-name-aea6887cd0 = Hügelklinge
    .gender = f
# The Barrow Crown
items-barrow_crown-name-5c0b989dd5 = Die Hügelkrone
# Padded, long ago, with wool over both ears.
items-barrow_crown-description-c5bb0037a7 = Vor langer Zeit über beiden Ohren mit Wolle gepolstert.
# Barrow Staff
items-barrow_staff-name-203274b58b = Hügelstab
    .gender = m
# Bascinet
items-bascinet-name-4c37e016e2 = Beckenhaube
    .gender = f
# Hadric's Bell Hammer
items-bell_hammer-name-3654d21b3b = Hadrics Glockenhammer
    .gender = m
# It tuned the ward bell, and remembers the note. Drag it onto his portrait.
items-bell_hammer-description-463d4545fe = Er hat die Bannglocke gestimmt und kennt den Ton noch. Ziehe ihn auf sein Porträt.
# Bell Metal
items-bell_metal-name-3100e4d229 = Glockenerz
# A nugget as big as a loaf. It rings if you look at it hard.
items-bell_metal-description-3c816edd02 = Ein Klumpen, groß wie ein Brot. Er klingt, wenn man ihn scharf ansieht.
# Bell Shard
items-bell_shard-name-13b10a7c6e = Glockenscherbe
# Emberwick's was not the first. Maud Clapper casts things from these.
items-bell_shard-description-5124f173ca = Die von Emberwick war nicht die erste. Maud Clapper gießt daraus allerlei.
# The Bell's Tongue
items-bell_tongue-name-1c427c7e71 = Der Klöppel
# It hums faintly, as if impatient.
items-bell_tongue-description-cfe797284e = Er summt leise, wie vor Ungeduld.
# Bellwarden's Greaves
items-bellwarden_greaves-name-a65d05756f = Beinschienen des Glockenwarts
# Poured from what was left over from the bell.
items-bellwarden_greaves-description-ef3c8faf75 = Gegossen aus dem, was von der Glocke übrig blieb.
# Bellwarden's Helm
items-bellwarden_helm-name-92c9ba0f9a = Helm des Glockenwarts
# Bellwarden's Plate
items-bellwarden_plate-name-7b8d99ee12 = Harnisch des Glockenwarts
# Bellwarden's Seal
items-bellwarden_seal-name-9f81d8ee3e = Siegel des Glockenwarts
# Black Psalter
items-black_psalter-name-377fb4c6a2 = Schwarzpsalter
    .gender = m
# Bodkin Quiver
items-bodkin_quiver-name-e0e0531bb4 = Ahlspitzenköcher
    .gender = m
# Bone Key
items-bone_key-name-e24f870ed0 = Knochenschlüssel
# It fits one gate on the level where it lay.
items-bone_key-description-cd0fba547c = Er passt zu einem Tor der Ebene, auf der er lag.
# Bone Mask
items-bone_mask-name-09619883e8 = Knochenmaske
    .gender = f
# Bone Shroud
items-bone_shroud-name-e2a2ab2ba5 = Knochengewand
    .gender = n
# Boots
items-boots-name-6f8b21affd = Stiefel
    .gender = p
# Brigandine
items-brigandine-name-0ef3b387f2 = Brigantine
    .gender = f
# Buckler
items-buckler-name-d2dea10882 = Faustschild
    .gender = m
# The Butcher's Apron
items-butchers_apron-name-0ec3d69c81 = Die Metzgerschürze
# It has never been washed. Rend comes round whenever something dies bleeding.
items-butchers_apron-description-90e6b9c2dd = Sie wurde nie gewaschen. Zerfleischen ist wieder bereit, wann immer etwas blutend stirbt.
# Leather Cap
items-cap-name-4d069a314b = Lederkappe
    .gender = f
# Chain Mail
items-chain_mail-name-6c99149a39 = Kettenhemd
    .gender = n
# Chapbook
items-chapbook-name-ca06ec08b1 = Volksbuch
    .gender = n
# Chipped Amethyst
items-chipped_amethyst-name-73796c132e = Amethystsplitter
# Chipped Emerald
items-chipped_emerald-name-6f62461473 = Smaragdsplitter
# Chipped Ruby
items-chipped_ruby-name-c2f3a67481 = Rubinsplitter
# Chipped Sapphire
items-chipped_sapphire-name-0e9e31fcac = Saphirsplitter
# Chipped Topaz
items-chipped_topaz-name-5bb86234bb = Topassplitter
# Codex
items-codex-name-b1141d6291 = Kodex
    .gender = m
# The Comet's Tail
items-comets_tail-name-a2e1f56e50 = Der Kometenschweif
# Grave Step into them. A Meteor is close behind you.
items-comets_tail-description-4742104768 = Geh mit Grabesschritt mitten hinein. Ein Meteor ist dicht hinter dir.
# Barrow Key
items-crypt_key-name-7f6b29d2c2 = Hügelschlüssel
# Green with age, and slightly chewed.
items-crypt_key-description-f1615e5534 = Grün vor Alter und leicht angekaut.
# Dagger
items-dagger-name-4586f052e7 = Dolch
    .gender = m
# Dawnbringer
items-dawnbringer-name-3c9b2726c1 = Morgenbringer
# Cleave is a sunrise, and the ground remembers it.
items-dawnbringer-description-0a93f0a0a6 = Spalten ist ein Sonnenaufgang, und der Boden vergisst ihn nicht.
# Death Mask
items-death_mask-name-0fb48a0006 = Totenmaske
    .gender = f
# Doom Blade
items-doom_blade-name-a1a5a220b3 = Schicksalsklinge
    .gender = f
# Doom Bow
items-doom_bow-name-a4d98ec58e = Schicksalsbogen
    .gender = m
# Doom Staff
items-doom_staff-name-d6ea84d0e8 = Schicksalsstab
    .gender = m
# Emerald
items-emerald-name-1f17bb3fbe = Smaragd
# Field Plate
items-field_plate-name-441c95f221 = Feldharnisch
    .gender = m
# Fletcher's Folly
items-fletchers_folly-name-18630e19fd = Pfeilmachers Torheit
# He never could make just one. Your plain shot is three.
items-fletchers_folly-description-4b586cddac = Er konnte nie nur einen machen. Dein gewöhnlicher Schuss sind drei.
# Forester's Hood
items-foresters_hood-name-406188416d = Försterkapuze
    .gender = f
# Hadric's Gate Maul
items-gate_maul-name-e4805e87ef = Hadrics Torhammer
    .gender = m
# He pawned it. Drag it onto his portrait.
items-gate_maul-description-e5626870d9 = Er hat ihn verpfändet. Ziehe ihn auf sein Porträt.
# The Gatekeeper
items-gatekeeper-name-85d64f484c = Der Torwächter
# Whoever knocks is answered with a Cleave.
items-gatekeeper-description-469751ff5f = Wer anklopft, bekommt Spalten zur Antwort.
# Gnarled Staff
items-gnarled_staff-name-3dbe4516c9 = Knotenstab
    .gender = m
# Gorm's Poker
items-gorms_poker-name-ded0f06194 = Gorms Schürhaken
# It has stirred a great many fires. A Fireball keeps burning where it lands.
items-gorms_poker-description-7b22b4303c = Er hat viele Feuer geschürt. Ein Feuerball brennt weiter, wo er einschlägt.
# Gorm's Toothpick
items-gorms_toothpick-name-f9baed2af5 = Gorms Zahnstocher
# To anyone else, a battle axe. Cleave knocks them senseless.
items-gorms_toothpick-description-5c8dd20c81 = Für alle anderen eine Streitaxt. Spalten schlägt sie bewusstlos.
# Grave Mantle
items-grave_mantle-name-44b2c8ce50 = Grabumhang
    .gender = m
# Grave Scythe
items-grave_scythe-name-0c1737b78a = Grabsense
    .gender = f
# Horned Helm
items-great_helm-name-4e318f0b55 = Hörnerhelm
    .gender = m
# Greatsword
items-greatsword-name-3160057887 = Zweihänder
    .gender = m
# Greaves
items-greaves-name-457445a9eb = Beinschienen
    .gender = p
# Grimoire
items-grimoire-name-1c26f30de7 = Grimoire
    .gender = n
# The Hangman's Knot
items-hangmans_knot-name-4afc46cd8f = Der Henkersknoten
# Wither draws tight, and gathers them in.
items-hangmans_knot-description-32c6e71ac2 = Verdorren zieht sich zu und rafft sie zusammen.
# Harvest Moon
items-harvest_moon-name-b277933f9f = Erntemond
# Siphon goes down the row, and misses nobody.
items-harvest_moon-description-ab894aa045 = Seelensog geht die Reihe entlang und lässt niemanden aus.
# Hazel Rod
items-hazel_rod-name-db3f58c67b = Haselrute
    .gender = f
# Headsman's Sword
items-headsmans_sword-name-47c0d1239c = Richtschwert
    .gender = n
# Health Potion
items-health_potion-name-c9daa65c4b = Heiltrank
# Restores half of your health. Hard to come by: a merchant has only two for each level that you gain.
items-health_potion-description-8625957934 = Stellt die Hälfte deines Lebens wieder her. Schwer zu bekommen: Ein Händler hat nur zwei für jede Stufe, die du aufsteigst.
# Heater Shield
items-heater_shield-name-2789f347c8 = Dreieckschild
    .gender = m
# A Hedge Wizard's Primer
items-hedge_primer-name-3cef231189 = Fibel eines Heckenzauberers
# Two spells, in large print. Read it, and they are yours for good.
items-hedge_primer-description-b96816e7fe = Zwei Zauber in großer Schrift. Lies sie, und sie gehören für immer dir.
# Iron Helm
items-helm-name-5aae2ada73 = Eisenhelm
    .gender = m
# Hobnail Boots
items-hobnail_boots-name-31db808d10 = Nagelstiefel
    .gender = p
# Wool Hood
items-hood-name-3551a07203 = Wollkapuze
    .gender = f
# Horn Bow
items-horn_bow-name-287a2c9a4c = Hornbogen
    .gender = m
# Hunting Bow
items-hunting_bow-name-e158fe7a9f = Jagdbogen
    .gender = m
# Hunting Quiver
items-hunting_quiver-name-21fab0026f = Jagdköcher
    .gender = m
# Iron Key
items-iron_key-name-6ae5d7380d = Eisenschlüssel
# King's Bow
items-kings_bow-name-a1442f2782 = Königsbogen
    .gender = m
# King's Chain
items-kings_chain-name-5c51b492ee = Königskette
    .gender = f
# King's Greaves
items-kings_greaves-name-bc1440ab26 = Königsschienen
    .gender = p
# King's Helm
items-kings_helm-name-e2b7b76b97 = Königshelm
    .gender = m
# King's Plate
items-kings_plate-name-5d9fbf1275 = Königsharnisch
    .gender = m
# King's Quiver
items-kings_quiver-name-3ed366dbae = Königsköcher
    .gender = m
# King's Ring
items-kings_ring-name-7dc9510477 = Königsring
    .gender = m
# King's Sword
items-kings_sword-name-d98c638f8b = Königsschwert
    .gender = n
# Kite Shield
items-kite_shield-name-bd68d09220 = Langschild
    .gender = m
# Leather Jerkin
items-leather_armour-name-52978fe772 = Lederwams
    .gender = n
# Lich's Visage
items-lich_crown-name-27f2b24551 = Lichantlitz
    .gender = n
# Lich's Shroud
items-lich_shroud-name-66a3a3dc76 = Lichgewand
    .gender = n
# Flanged Mace
items-mace-name-251eee929b = Streitkolben
    .gender = m
# Spirit Potion
items-mana_potion-name-0209e81e98 = Geisttrank
# Refills whatever your skills spend.
items-mana_potion-description-81a13eb895 = Füllt auf, was deine Fertigkeiten verbrauchen.
# Mantle
items-mantle-name-ee79905318 = Umhang
    .gender = m
# The Millstone
items-millstone-name-ee7638cb5e = Der Mühlstein
# Whirlwind grinds exceeding small, and throws out the chips.
items-millstone-description-bd1e5dc259 = Der Wirbelwind mahlt trefflich fein und wirft die Splitter aus.
# Moonbloom Charm
items-moon_charm-name-3ef916a10d = Mondblütenamulett
# It is always a little cold, and smells of rain.
items-moon_charm-description-c8f1b9c549 = Es ist immer ein wenig kalt und riecht nach Regen.
# Moonbloom
items-moonbloom-name-55a8d0fab2 = Mondblüte
# It opens only at dusk.
items-moonbloom-description-7fded04a08 = Sie öffnet sich nur zur Dämmerung.
# Moorstalker's Boots
items-moorstalker_boots-name-ce5195c83b = Stiefel der Moorpirscherin
# For one who never shoots twice from the same place.
items-moorstalker_boots-description-9af294aa08 = Für eine, die nie zweimal vom selben Ort schießt.
# Moorstalker's Coat
items-moorstalker_coat-name-009267b5e2 = Mantel der Moorpirscherin
# Moorstalker's Antlers
items-moorstalker_helm-name-4421b8fc5c = Geweih der Moorpirscherin
# Moorstalker's Thumb Ring
items-moorstalker_ring-name-2251e8bc3b = Daumenring der Moorpirscherin
# Morning Star
items-morning_star-name-24e300cef7 = Morgenstern
    .gender = m
# Wren's Mother's Bow
items-mothers_bow-name-00d98447f5 = Bogen von Wrens Mutter
    .gender = m
# Buried with her, and Wren would like it back. Drag it onto her portrait.
items-mothers_bow-description-4ba5cf45d8 = Mit ihr begraben, und Wren hätte ihn gern zurück. Ziehe ihn auf ihr Porträt.
# Mourner's Cowl
items-mourners_cowl-name-05706b7923 = Trauergugel
    .gender = f
# The Last Muster
items-muster_helm-name-9f28bd93ce = Der letzte Appell
# Its old company still turns out for a War Cry.
items-muster_helm-description-6f1042aebe = Seine alte Kompanie tritt zum Kriegsschrei noch immer an.
# The North Wind
items-north_wind-name-2f17c20cdf = Der Nordwind
# Power Shot leaves winter behind it.
items-north_wind-description-aabfd35b7a = Der Kraftschuss lässt den Winter zurück.
# Ossuary Beads
items-ossuary_beads-name-cef3ba7d69 = Beinhausperlen
# The dead gather round it, and learn its wearer's spells.
items-ossuary_beads-description-81ae002252 = Die Toten scharen sich darum und lernen die Zauber der Trägerin.
# Ossuary Mask
items-ossuary_mask-name-240bcdf918 = Beinhausmaske
# Ossuary Shroud
items-ossuary_shroud-name-045ff6182c = Beinhausgewand
# Ossuary Treads
items-ossuary_treads-name-a5745cd9b3 = Beinhausschuhe
# The Owl's Hood
items-owls_hood-name-aac32e6371 = Die Eulenkapuze
# What you Mark, the sky falls on.
items-owls_hood-description-d0ad46ae72 = Worauf dein Mal liegt, darauf fällt der Himmel.
# Packmother's Pelt
items-packmothers_pelt-name-ef7c3a42ce = Pelz der Rudelmutter
# They come to the smell of it, taught or not.
items-packmothers_pelt-description-9ec589f93d = Sie folgen seinem Geruch, ob gelernt oder nicht.
# Padded Coat
items-padded_coat-name-aba1e9ee16 = Steppmantel
    .gender = m
# The Parish Register
items-parish_register-name-8f4c6d3c12 = Das Kirchenbuch
# Burials only. Read out a name, and one more gets up.
items-parish_register-description-21e5b7afd9 = Nur Begräbnisse. Lies einen Namen vor, und einer mehr steht auf.
# Pilgrim's Greaves
items-pilgrims_greaves-name-ad102c38e1 = Pilgerschienen
# Wherever a Dash ends is holy ground.
items-pilgrims_greaves-description-8e8be7284d = Wo ein Vorstoß endet, ist heiliger Boden.
# Hadric's Pit Sledge
items-pit_sledge-name-a67216bb70 = Hadrics Grubenhammer
    .gender = m
# Whoever he sweeps with it has eyes for nobody else. Drag it onto his portrait.
items-pit_sledge-description-90c3742957 = Wen er damit streift, der hat nur noch Augen für ihn. Ziehe ihn auf sein Porträt.
# Plate Armour
items-plate_armour-name-3dcf8aa94c = Plattenrüstung
    .gender = f
# Poacher's Due
items-poachers_due-name-e2dbf83bb3 = Wilderers Anteil
# Gorm was using it to floss. One Multishot, two rabbits.
items-poachers_due-description-6b9adaf5f1 = Gorm nahm ihn als Zahnseide. Ein Mehrfachschuss, zwei Kaninchen.
# The Powder Keg
items-powder_keg-name-225ea6d795 = Das Pulverfass
# Do not sit down in it. A Vault shakes a Blast Trap loose.
items-powder_keg-description-c80120e61b = Nicht damit hinsetzen. Ein Hechtsprung schüttelt eine Sprengfalle los.
# The Queen's Locket
items-queens_locket-name-41dc35bd96 = Medaillon der Königin
# It holds two small balls of wool.
items-queens_locket-description-00573da72b = Es enthält zwei kleine Wollbäusche.
# The Ratcatcher's Pipe
items-rat_pipe-name-fec8a987cd = Die Rattenfängerflöte
# It knows four notes, and so does every rat.
items-rat_pipe-description-f7630d0a60 = Sie kennt vier Töne, und jede Ratte auch.
# Recurve Bow
items-recurve_bow-name-df3facbe3a = Reflexbogen
    .gender = m
# Reliquary
items-reliquary-name-17e28fcbfd = Reliquiar
    .gender = n
# Riding Boots
items-riding_boots-name-6f1c351afd = Reitstiefel
    .gender = p
# Threadbare Robe
items-robe-name-1761ff7e46 = Lumpenrobe
    .gender = f
# Royal Amethyst
items-royal_amethyst-name-1cd20e9605 = Königsamethyst
# Royal Emerald
items-royal_emerald-name-a4d4c70943 = Königssmaragd
# Royal Ruby
items-royal_ruby-name-273942692e = Königsrubin
# Royal Sapphire
items-royal_sapphire-name-3ecb2773a3 = Königssaphir
# Royal Topaz
items-royal_topaz-name-d4898dcad4 = Königstopas
# Ruby
items-ruby-name-f22fc33477 = Rubin
# Sapphire
items-sapphire-name-ea7de95c73 = Saphir
# Scale Coat
items-scale_coat-name-ec691a8085 = Schuppenmantel
    .gender = m
# Field Scythe
items-scythe-name-e665a46ce9 = Feldsense
    .gender = f
# The Sexton's Cowl
items-sextons_cowl-name-7d8596de60 = Gugel des Totengräbers
# Why dig? What a Corpse Blast kills goes off by itself.
items-sextons_cowl-description-75d8e27542 = Wozu graben? Was eine Leichensprengung tötet, geht von selbst hoch.
# Short Bow
items-short_bow-name-6dd0c6ad09 = Kurzbogen
    .gender = m
# Signet
items-signet-name-bd5e547f35 = Siegelring
    .gender = m
# Silver Ring
items-silver_ring-name-6ed0ec7076 = Silberring
    .gender = m
# Skull Staff
items-skull_staff-name-db94fff91b = Schädelstab
    .gender = m
# Trapper's Bow
items-snare_bow-name-7ca51dc288 = Trapperbogen
    .gender = m
# Stag Helm
items-stag_helm-name-6e130b2bfa = Hirschhelm
    .gender = m
# Star-iron Mace
items-star_mace-name-a6c56daaa0 = Sterneisenkolben
    .gender = m
# Wren's Steel Bow
items-steel_bow-name-626f1c1172 = Wrens Stahlbogen
    .gender = m
# Made from a cart spring. Drag it onto her portrait.
items-steel_bow-description-8700a2e3ef = Aus einer Wagenfeder gemacht. Ziehe ihn auf ihr Porträt.
# Stormglass
items-stormglass-name-e5e3a01402 = Sturmglas
# It clouds over before a fight. Storm Arrow brings the thunder too.
items-stormglass-description-be2bc8a975 = Es trübt sich vor dem Kampf. Der Sturmpfeil bringt auch den Donner.
# Studded Coat
items-studded_coat-name-aebccdeba6 = Nietenmantel
    .gender = m
# Arming Sword
items-sword-name-c8bdd817af = Ritterschwert
    .gender = n
# Talisman
items-talisman-name-fdb21be130 = Talisman
    .gender = m
# Thunderhead
items-thunderhead-name-0b0b291313 = Gewitterwolke
# Smite, and count to one.
items-thunderhead-description-e17e924165 = Strecke nieder, und zähle bis eins.
# Topaz
items-topaz-name-88091399b0 = Topas
# Tower Shield
items-tower_shield-name-b0764e81a6 = Turmschild
    .gender = m
# Hearth Scroll
items-town_scroll-name-eb3227a46e = Heimkehrrolle
# Takes you to Emberwick, and leaves a portal there that leads back.
items-town_scroll-description-0e3a610122 = Bringt dich nach Emberwick und lässt dort ein Portal, das zurückführt.
# War Axe
items-war_axe-name-a92ddba013 = Kriegsaxt
    .gender = f
# War Bow
items-war_bow-name-670a82767a = Kriegsbogen
    .gender = m
# War Quiver
items-war_quiver-name-17eb343bb7 = Kriegsköcher
    .gender = m
# War Scythe
items-war_scythe-name-c9f421a499 = Kriegssense
    .gender = f
# The Wasps' Nest
items-wasps_nest-name-ce66ca0836 = Das Wespennest
# It hums. Multishot hunts them down, and stings.
items-wasps_nest-description-05c888c183 = Es summt. Der Mehrfachschuss jagt sie und sticht.
# The Weathervane
items-weathervane-name-ff481121ec = Die Wetterfahne
# Struck so often that Chain Lightning now strikes twice.
items-weathervane-description-a055af27d5 = So oft getroffen, dass der Kettenblitz nun zweimal einschlägt.
# Wild Crown
items-wild_crown-name-303439eab7 = Wildkrone
    .gender = f
# Winter's Heart
items-winters_heart-name-c3bc14497c = Winterherz
# Your Fireball has never been so cold.
items-winters_heart-description-b334481d06 = Dein Feuerball war noch nie so kalt.
# Worn Bow
items-worn_bow-name-0cbb074cc3 = Abgenutzter Bogen
    .gender = m
# Worn Staff
items-worn_staff-name-59ab07f74f = Abgenutzter Stab
    .gender = m
# Worn Sword
items-worn_sword-name-dddc949d1c = Abgenutztes Schwert
    .gender = n
# Wyrmhide
items-wyrmhide-name-67e4315ce2 = Lindwurmhaut
    .gender = f
# Yew Longbow
items-yew_bow-name-0bf57864a8 = Eibenlangbogen
    .gender = m
# Ysolde's Ring
items-ysoldes_ring-name-6fa0ad104b = Ysoldes Ring
# Engraved inside: "Come home."
items-ysoldes_ring-description-42afdc2d20 = Innen eingraviert: „Komm heim.“
# The Bellwarden's Harness
sets-bellwarden-name-513de0754a = Rüstung des Glockenwarts
# The Moorstalker's Garb
sets-moorstalker-name-bd41a9dcf1 = Tracht der Moorpirscherin
# The Ossuary Vestments
sets-ossuary-name-79504dfc17 = Der Beinhausornat
# Cast a royal gem
recipes-cast_gem-name-d31960ffe8 = Königsjuwel gießen
# Cast a handbell
recipes-cast_handbell-name-976613ccc4 = Handglocke gießen
# It clears the head: a talent point.
recipes-cast_handbell-description-8656e0f7e9 = Sie macht den Kopf frei: ein Talentpunkt.
# Cast an heirloom
recipes-cast_set_piece-name-68a2b0d6d7 = Erbstück gießen
# A piece of your set that you do not carry.
recipes-cast_set_piece-description-c0af1f88ca = Ein Teil deines Sets, das du nicht bei dir hast.
# Cast a relic
recipes-cast_unique-name-c61be28372 = Relikt gießen
# A unique that you do not carry.
recipes-cast_unique-description-193ae88d03 = Ein einzigartiges Stück, das du nicht bei dir hast.
# Drill a socket
recipes-drill-name-fdba899faf = Sockel bohren
# Make rare
recipes-ennoble-name-6c150f37df = Selten machen
# A magic item keeps its affixes, and gains one.
recipes-ennoble-description-e3bacad6dc = Ein magischer Gegenstand behält seine Affixe und erhält ein weiteres.
# Fuse an Amethyst
recipes-fuse_amethyst-name-e71a678af8 = Amethyst verschmelzen
# Fuse an Emerald
recipes-fuse_emerald-name-2e3612de74 = Smaragd verschmelzen
# Fuse a Royal Amethyst
recipes-fuse_royal_amethyst-name-5be8ba6ac9 = Königsamethyst verschmelzen
# Fuse a Royal Emerald
recipes-fuse_royal_emerald-name-a1723f0075 = Königssmaragd verschmelzen
# Fuse a Royal Ruby
recipes-fuse_royal_ruby-name-6a5289004b = Königsrubin verschmelzen
# Fuse a Royal Sapphire
recipes-fuse_royal_sapphire-name-e5b8c258f2 = Königssaphir verschmelzen
# Fuse a Royal Topaz
recipes-fuse_royal_topaz-name-ecb7943748 = Königstopas verschmelzen
# Fuse a Ruby
recipes-fuse_ruby-name-00039717de = Rubin verschmelzen
# Fuse a Sapphire
recipes-fuse_sapphire-name-ee00dcc250 = Saphir verschmelzen
# Fuse a Topaz
recipes-fuse_topaz-name-4657d6fe89 = Topas verschmelzen
# A wrapped piece of armour
recipes-gamble_armour-name-dfa40cf530 = Ein verpacktes Rüstungsteil
# Magic at the least. Hardly worn.
recipes-gamble_armour-description-ef89d544e6 = Mindestens magisch. Kaum getragen.
# A wrapped jewel
recipes-gamble_jewel-name-063584df69 = Ein verpacktes Schmuckstück
# Magic at the least. Do not ask whose.
recipes-gamble_jewel-description-a873957f2c = Mindestens magisch. Frag nicht, von wem.
# A sealed reliquary
recipes-gamble_relic-name-1ccf1e98ed = Ein versiegeltes Reliquiar
# Rare at the least. One in two holds a unique or a piece of a set.
recipes-gamble_relic-description-5ce0db49ff = Mindestens selten. Jedes zweite enthält ein einzigartiges Stück oder ein Setteil.
# A wrapped weapon
recipes-gamble_weapon-name-ac32ba3bae = Eine verpackte Waffe
# Magic at the least. No refunds.
recipes-gamble_weapon-description-4f3101bd0b = Mindestens magisch. Kein Umtausch.
# Reforge
recipes-reforge-name-24cf037ae3 = Umschmieden
# New affixes for a magic or rare item.
recipes-reforge-description-7708f3ea6e = Neue Affixe für einen magischen oder seltenen Gegenstand.
# Temper a unique weapon
recipes-temper-name-fa1e9c3379 = Einzigartige Waffe härten
# From then on, its damage grows with your level.
recipes-temper-description-3c4994cf3c = Von da an wächst ihr Schaden mit deiner Stufe.
# Tolliver's Tonic
recipes-tonic-name-690ae5f057 = Tollivers Tonikum
# To everyone's surprise, it works: an attribute point. Each bottle costs more than the last.
recipes-tonic-description-a5a7752f24 = Zur allgemeinen Überraschung wirkt es: ein Attributpunkt. Jede Flasche kostet mehr als die vorige.
# Prise out gems
recipes-unsocket-name-50476f7e34 = Edelsteine herauslösen
# On the roof
statuses-aloft-name-0d13ecbd16 = An der Decke
# Haste
statuses-altar_haste-name-c895bbc55d = Eile
# Luck
statuses-altar_luck-name-0b30426c87 = Glück
# Wrath
statuses-altar_wrath-name-678b21e283 = Zorn
# Warded by his braziers
statuses-barrow_ward-name-f1403658df = Von seinen Feuern geschützt
# Behind shields
statuses-behind_shields-name-01c42c1a19 = Hinter Schilden
# Burning
statuses-burning-name-da219d39ef = Brand
# Takes a quarter of the blow again each second.
statuses-burning-description-af09471a65 = Erleidet jede Sekunde ein Viertel des Schlags erneut.
# The Chase
statuses-chasing-name-96d22503ae = Hetzjagd
# Chilled
statuses-chill-name-627fc47c32 = Kälte
# Condemned
statuses-condemned-name-c14bf907ea = Verdammnis
# Cowed
statuses-cowed-name-9862501c60 = Einschüchterung
# Cursed
statuses-curse-name-36f42b5a43 = Fluch
# Warded
statuses-dark_ward-name-aa171e9075 = Schutz
# Defiant
statuses-defiant-name-b025abc36d = Trotz
# Envenomed
statuses-envenomed-name-495f15df66 = Toxin
# Charged
statuses-galvanised-name-c6994c9a63 = Ladung
# Goaded
statuses-goaded-name-0c9a9ce337 = Spott
# Guard down
statuses-guard_down-name-cbd9c3b0cf = Ohne Deckung
# Hatching
statuses-hatching-name-1a32030318 = Schlüpft
# Icebound
statuses-icebound-name-c53d0232c3 = Vereisung
# Turned to iron
statuses-iron-name-a9e75359e6 = Zu Eisen geworden
# Pinned
statuses-pinned-name-91be6e6eaf = Fessel
# Poisoned
statuses-poison-name-7fa0d471bd = Vergiftung
# Each dose deals a fifth of the blow again each second.
statuses-poison-description-7cc98db2cd = Jede Dosis verursacht jede Sekunde ein Fünftel des Schlags erneut.
# Marked
statuses-quarry-name-808501070e = Mal
# Rallied
statuses-rallied-name-e320952c40 = Ansporn
# Ravenous
statuses-ravenous-name-d2869a2885 = Heißhunger
# Reeling
statuses-reeling-name-48691193e7 = Taumel
# Bleeding
statuses-rent-name-56e78f76ac = Blutung
# Resonance
statuses-resonance-name-fc8b0a3c39 = Resonanz
# Ripe
statuses-ripe-name-666ba13523 = Reif
# Second Wind
statuses-second_wind-name-cd1505a8c0 = Zweite Luft
# Slowed
statuses-slow-name-32e7a3b39b = Verlangsamung
# Snared
statuses-snared-name-ddfcc02301 = Gefangen
# Stubborn
statuses-stubborn-name-93bb5bd2dc = Sturheit
# You have had enough of dying. It grows with each fall, and lasts until a boss takes one.
statuses-stubborn-description-16043f2d11 = Du hast das Sterben satt. Sie wächst mit jedem Tod und hält, bis ein Boss fällt.
# Stunned
statuses-stun-name-95a6d6116f = Betäubung
# Sundered
statuses-sundered-name-fdb339add4 = Zerrüttung
# Unseen
statuses-unseen-name-866db07e36 = Tarnung
# Whipped up
statuses-whipped_up-name-85a5d11d6d = Angepeitscht
# Catching breath
statuses-winded-name-269bb1011f = Atemholen
# Spend no breath until this ends, and it all comes back.
statuses-winded-description-4f3746995a = Verbrauche bis zum Ende keinen Atem, und er kehrt ganz zurück.
# Withered
statuses-withered-name-cd9cf59621 = Dürre
# Woken
statuses-woken-name-237d24af34 = Erwacht
# I'm going, I'm going.
characters-crake-lines-337fecb6c3 = Ich geh ja schon, ich geh ja schon.
# Biscuit has found a bone. It is still moving.
characters-cub-lines-848bee134e = Keks hat einen Knochen gefunden. Er bewegt sich noch.
# Biscuit leans on you.
characters-cub-lines-7ab7eb0e6e = Keks lehnt sich an dich.
# Tell him wear a vest.
characters-mum-lines-05b5f91fb1 = Sag ihm, Unterhemd anziehen.
# Tell him not chew things.
characters-mum-lines-a7d9fb7aa1 = Sag ihm, nicht auf Sachen kauen.
# Do get on. I have not closed my eyes since yesterday, and I have no lids.
characters-queen-lines-8f306926f2 = Nun macht schon. Ich habe seit gestern kein Auge zugetan, und ich habe keine Lider.
# Drip, drip. Lovely.
characters-tam-lines-47f909d4da = Tropf, tropf. Herrlich.
# I have nine hundred children. They are no trouble.
characters-tam-lines-ad74060d3b = Ich habe neunhundert Kinder. Sie machen keine Mühe.
# I complained about that bell every evening for forty years. I take it all back.
characters-villager_man-lines-dad5674415 = Vierzig Jahre lang habe ich mich jeden Abend über die Glocke beschwert. Ich nehme alles zurück.
# They pulled the rope at dusk, same as ever. It swung, and it swung, and it said nothing.
characters-villager_man-lines-137ca5e30f = Sie zogen zur Dämmerung am Seil, wie immer. Sie schwang und schwang und sagte nichts.
# My grandfather's in that barrow. I still have his boots. I do hope he isn't coming for them.
characters-villager_man-lines-825efe7290 = Mein Großvater liegt in dem Hügel. Ich habe noch seine Stiefel. Hoffentlich kommt er sie nicht holen.
# Smash any barrel you like, stranger. They're all Tolliver's.
characters-villager_man-lines-29e4309582 = Zerschlag ruhig jedes Fass. Sie gehören alle Tolliver.
# Pilgrims, they called themselves. What sort of pilgrim brings a crowbar?
characters-villager_man-lines-a76a8eaf8f = Pilger nannten sie sich. Welcher Pilger bringt ein Brecheisen mit?
# The hens went to roost at noon. Hens know.
characters-villager_woman-lines-f1f348b7df = Die Hühner sind mittags auf die Stange. Hühner wissen Bescheid.
# If you're hurt, see Sister Ysolde. She'll scold you, but she won't charge you.
characters-villager_woman-lines-f60389e2d7 = Wenn du verletzt bist, geh zu Schwester Ysolde. Sie schimpft, aber sie nimmt nichts.
# I've told the children it's a game: who can stay under the bed the longest.
characters-villager_woman-lines-5cf87bd4d1 = Ich habe den Kindern gesagt, es ist ein Spiel: Wer bleibt am längsten unterm Bett?
# Wren can put an arrow through a wedding ring. She did, once. There was no wedding.
characters-villager_woman-lines-2c1b606db5 = Wren schießt einen Pfeil durch einen Ehering. Hat sie einmal getan. Es gab keine Hochzeit.
# There's a light on the barrow hill. Nobody living lit it.
characters-villager_woman-lines-10b5aee8cd = Auf dem Grabhügel brennt ein Licht. Kein Lebender hat es angezündet.
# Every fourth skill that spends fury tolls the harness, which hurts and stuns all round you
sets-bellwarden-bonuses-703e71ec69 = Jede vierte Fertigkeit, die Wut kostet, lässt die Rüstung läuten, was alle ringsum verletzt und betäubt
# Each enemy that the toll hits gives 10 fury, and takes 0.5 s off your cooldowns
sets-bellwarden-bonuses-123d4396a7 = Jeder vom Glockenschlag getroffene Gegner gibt { $n1 } Wut und verkürzt deine Abklingzeiten um { $n2 } s
# The toll deals +100% damage, and reaches 3 paces further
sets-bellwarden-bonuses-e6e9660ceb = Der Glockenschlag verursacht +{ $n1 } % Schaden und reicht { $n2 } Schritt weiter
# Vault looses a free Multishot at an enemy nearby
sets-moorstalker-bonuses-3091b13ca3 = Hechtsprung löst einen kostenlosen Mehrfachschuss auf einen nahen Gegner aus
# A second Vault, and each kill readies it 1 s sooner
sets-moorstalker-bonuses-96a701da83 = Ein zweiter Hechtsprung, und jeder Getötete macht ihn { $n1 } s früher bereit
# Catching your breath gives +35% damage and +20% skill speed for 2.5 s
sets-moorstalker-bonuses-a8928c37ed = Atemholen gibt { $n3 } s lang +{ $n1 } % Schaden und +{ $n2 } % Aktionstempo
# 35% of your kills raise an archer for 15 s, up to 4 at once
sets-ossuary-bonuses-dff4d71a2d = { $n1 } % deiner Opfer erheben sich für { $n2 } s als Schütze, bis zu { $n3 } zugleich
# For each servant, +4% spell power and 2% less damage taken
sets-ossuary-bonuses-e197c4afdb = Je Diener +{ $n1 } % Zaubermacht und { $n2 } % weniger erlittener Schaden
# Your servants each echo your Fireball, with 12% of its damage, at most every 1.5 s
sets-ossuary-bonuses-eb9b6d4d24 = Jeder Diener wiederholt deinen Feuerball mit { $n1 } % des Schadens, höchstens alle { $n2 } s
# Unlock the barrow
quests-bell-steps-e253cf8255 = Schließe das Hügelgrab auf
# Slay the Barrow King
quests-bell-steps-c59a2dd675 = Erschlage den Hügelkönig
# Take the bell's tongue
quests-bell-steps-1a5c12de24 = Nimm den Klöppel
# Return to Emberwick and ring the bell
quests-bell-steps-8bf24f955d = Kehre nach Emberwick zurück und läute die Glocke
# What He Was Sitting On
quests-below-name-4ba4a6133f = Worauf er saß
# Behind the king's hoard, a stair goes down. Its lords wear pieces of older bells, and Maud can use those.
quests-below-description-f233e0574d = Hinter dem Hort des Königs führt eine Treppe hinab. Ihre Herren tragen Stücke älterer Glocken, und Maud kann sie gebrauchen.
# Take the stair behind the king's hoard
quests-below-steps-539abeb886 = Nimm die Treppe hinter dem Hort des Königs
# Kill the lord of the third level
quests-below-steps-25481361e5 = Töte den Herrn der dritten Ebene
# Show the shards to Maud
quests-below-steps-1ba63d4086 = Zeige Maud die Scherben
# The Late Shift
quests-brother-name-81f421507f = Die Spätschicht
# Hob's brother Tam went down the mine a month ago. Hob wants him home, or else at peace.
quests-brother-description-64a97ccb14 = Hobs Bruder Tam ist vor einem Monat in die Mine gestiegen. Hob will ihn daheim wissen, oder in Frieden.
# Find Tam in the mine
quests-brother-steps-6874dfc780 = Finde Tam in der Mine
# Cut down what Tam has become
quests-brother-steps-533293bf73 = Fälle, was aus Tam geworden ist
# Clear the way back to daylight
quests-brother-steps-709f320ce2 = Kämpfe dich zum Tageslicht zurück
# Tell Hob
quests-brother-steps-49f9b8a55e = Berichte Hob
# Slightly Chewed
quests-founder-name-e2d55f3595 = Leicht angekaut
# Gorm has bitten the barrow key. The family that cast it, and the bell, still keeps a foundry in Clinker.
quests-founder-description-ccbf35e9bd = Gorm hat in den Hügelschlüssel gebissen. Die Familie, die ihn und die Glocke goss, hat noch eine Gießerei in Clinker.
# Leave by the east path, and get through Tanglewood
quests-founder-steps-d42740078b = Nimm den Ostpfad und durchquere den Wirrwald
# Cross the moor to Clinker
quests-founder-steps-f184c5173f = Überquere das Moor nach Clinker
# Talk to Maud, the founder
quests-founder-steps-97f2541103 = Sprich mit Maud, der Gießerin
# Only bell metal will turn the lock, and the last of it lies at the bottom of the mine.
quests-founder-journal-6e6f8bd770 = Nur Glockenerz dreht das Schloss, und das letzte liegt am Grund der Mine.
# Go down to the bottom of the mine
quests-founder-steps-7701ae6e50 = Steige zum Grund der Mine hinab
# Kill the Brood Mother
quests-founder-steps-11e05d8c2a = Töte die Brutmutter
# Take the bell metal
quests-founder-steps-196af0d084 = Nimm das Glockenerz
# Bring the metal to Maud
quests-founder-steps-1f245c7851 = Bringe Maud das Erz
# Hold the foundry while the key cools
quests-founder-steps-a7220b990b = Halte die Gießerei, bis der Schlüssel abkühlt
# Kill the King's Bailiff
quests-founder-steps-0d123abeea = Töte den Büttel des Königs
# Collect the key from Maud
quests-founder-steps-853b0becba = Hole den Schlüssel bei Maud ab
# The key is whole. The waystones lead back to the wilds.
quests-founder-journal-429858e94f = Der Schlüssel ist heil. Die Wegsteine führen zurück in die Wildnis.
# The Keybearer
quests-key-name-e29b5586cc = Der Schlüsselträger
# Go east, and cross the river
quests-key-steps-316d6a0c95 = Geh nach Osten, über den Fluss
# Kill Gorm in the robbers' camp
quests-key-steps-43065a1d72 = Töte Gorm im Räuberlager
# Take the barrow key
quests-key-steps-0c8d9ba6cb = Nimm den Hügelschlüssel
# Three Hundred Years of Him
quests-locket-name-a4da5b6dc6 = Dreihundert Jahre mit ihm
# Queen Aldith cannot sleep without her locket, and the pilgrims' leader has taken it.
quests-locket-description-51621be594 = Königin Aldith kann ohne ihr Medaillon nicht schlafen, und der Anführer der Pilger hat es genommen.
# Take the locket from the First Pilgrim
quests-locket-steps-a8bfedc394 = Nimm dem Ersten Pilger das Medaillon ab
# Meet the queen in the King's House
quests-locket-steps-3f37bc9be5 = Triff die Königin im Haus des Königs
# The Miller's Girl
quests-moonblooms-name-9b18cfd762 = Die Müllerstochter
# Gather moonblooms in the wilds
quests-moonblooms-steps-bf41daa24d = Sammle Mondblüten in der Wildnis
# Bring the moonblooms to Sister Ysolde
quests-moonblooms-steps-9c36ec57c7 = Bringe Schwester Ysolde die Mondblüten
# Next of Kin
quests-powder-name-ec27bf6319 = Nächste Angehörige
# Robbers have carried Abel Tolliver's blasting powder into the old quarry. He says that they answer to a lady.
quests-powder-description-080368cd3e = Räuber haben Abel Tollivers Sprengpulver in den alten Steinbruch geschafft. Er sagt, sie hören auf eine Dame.
# Find who leads the robbers in the quarry
quests-powder-steps-6085e29a18 = Finde heraus, wer die Räuber im Steinbruch anführt
# Survive her grief
quests-powder-steps-3c2fcc8a18 = Überlebe ihre Trauer
# Tell Abel
quests-powder-steps-d32259f98a = Berichte Abel
# Sitting Tenants
quests-tenants-name-a708cda483 = Hausbesetzer
# Wolves do not leave a good den for nothing. Theirs is south of the road.
quests-tenants-description-2a8ac76780 = Wölfe verlassen einen guten Bau nicht ohne Grund. Ihrer liegt südlich der Straße.
# Find out what has taken the wolves' den
quests-tenants-steps-a5b39d9ce0 = Finde heraus, was den Wolfsbau besetzt hat
# Evict it
quests-tenants-steps-0f9287d806 = Wirf es hinaus
# See to the cub
quests-tenants-steps-aa37b31d33 = Kümmere dich um den Welpen
# The Toll
quests-toll-name-03d472cd81 = Der Brückenzoll
# Nan Crake has held the bridge since Tuesday, and regards it as an ancient right.
quests-toll-description-f5fa264847 = Nan Crake hält die Brücke seit Dienstag und betrachtet das als uraltes Recht.
# Dispute the toll with Nan Crake
quests-toll-steps-83135fc570 = Streite mit Nan Crake über den Zoll
# Decide what becomes of her
quests-toll-steps-e5ce2371b2 = Entscheide, was aus ihr wird
# Wolves at the Gate
quests-wolves-name-efec06389e = Wölfe am Tor
# Kill the wolves beyond the east gate
quests-wolves-steps-adf9baa95e = Töte die Wölfe vor dem Osttor
# Talk to Elder Oswin
quests-wolves-steps-b47d5dab6c = Sprich mit dem Ältesten Oswin
# Nobody remembers whose altar this is, and the god is not proud. Ask for something.
speeches-altar-text-08cc787016 = Niemand weiß mehr, wessen Altar das ist, und der Gott ist nicht stolz. Bitte um etwas.
# Wrath. (Half as much damage again, for a minute)
speeches-altar-choices-7defedfc8a = Zorn. (Eine Minute lang anderthalbfacher Schaden)
# Haste. (Move and act faster, for a minute)
speeches-altar-choices-6258d2dea7 = Eile. (Eine Minute lang schneller gehen und handeln)
# Luck. (Twice the loot, for a minute)
speeches-altar-choices-4c37a57f25 = Glück. (Eine Minute lang doppelte Beute)
# The note sinks into the hill. Far down, something turns over. There are other ways to ring a bell.
speeches-bell_rope-text-f0f1f69663 = Der Ton sinkt in den Hügel. Tief unten dreht sich etwas um. Man kann eine Glocke auch anders läuten.
# Leave it at that.
speeches-bell_rope-choices-ce4dc794a9 = Dabei belassen.
# Ring the changes. (The Deep is made anew)
speeches-bell_rope-choices-5160064767 = Wechselläuten. (Die Tiefe entsteht neu)
# Ring midnight. (The harder difficulty)
speeches-bell_rope-choices-92ab092716 = Mitternacht läuten. (Die höhere Schwierigkeit)
# Ring dusk. (The usual difficulty)
speeches-bell_rope-choices-5af5101cc1 = Dämmerung läuten. (Die übliche Schwierigkeit)
# My boots. Right. Which way are you headed, after this? No reason.
speeches-crake_robbed-text-eb3ff1ac3c = Meine Stiefel. Gut. Wohin geht's denn danach für dich? Nur so.
# Then here's one for nothing: Gorm keeps his powder where he can see it. Hit a keg when he's beside it. Look me up in Clinker.
speeches-crake_spared-text-98ca077057 = Dann eins umsonst: Gorm hat sein Pulver gern im Blick. Triff ein Fass, wenn er daneben steht. Besuch mich in Clinker.
# All right! Free crossing, today only. Let me walk, and I'll go straight, or near it. I never forget a kindness. I never forget anything.
speeches-crake_yields-text-a49b6e7ff6 = Schon gut! Freier Übergang, nur heute. Lass mich laufen, und ich werde ehrlich, oder fast. Ich vergesse keine Güte. Ich vergesse überhaupt nichts.
# Walk, then.
speeches-crake_yields-choices-723f7f52e8 = Dann lauf.
# There's a toll. Your purse, and your boots.
speeches-crake_yields-choices-344b51add5 = Das kostet Zoll. Deinen Beutel und deine Stiefel.
# A cub crawls out from under the bones with the ratcatcher's pipe in her teeth. She has had a bad week because of that pipe, and she means to chew it to bits.
speeches-cub-text-40e6da632c = Ein Welpe kriecht unter den Knochen hervor, die Flöte des Rattenfängers im Maul. Die Kleine hatte wegen dieser Flöte eine schlimme Woche und will sie in Stücke kauen.
# Good girl. (She joins you)
speeches-cub-choices-e1d383ed96 = Braves Mädchen. (Sie schließt sich dir an)
# Drop it. (A pipe that calls rats to fight for you)
speeches-cub-choices-b29970c60b = Aus! (Eine Flöte, die Ratten für dich kämpfen lässt)
# You came for a bed, I think. It is made up, and it is yours for life. I should warn you that it is right under the bell.
speeches-elder_after-text-abd4d57322 = Du kamst wegen eines Bettes, glaube ich. Es ist gemacht und gehört dir auf Lebenszeit. Ich sollte dich warnen: Es steht direkt unter der Glocke.
# He ate the... Well. Maud Clapper will know what to do; her people cast it. The waystones wake as you come near, like ours by the east road. They remember one another.
speeches-elder_chewed-text-ce8514ea43 = Er hat den ... Nun. Maud Clapper wird Rat wissen; ihre Leute haben ihn gegossen. Die Wegsteine erwachen, wenn du dich näherst, wie unserer an der Oststraße. Sie erinnern sich aneinander.
# They began as grave robbers. Then something in a grave spoke kindly to them. They believe that he will be grateful.
speeches-elder_cult-text-7f1f8c71ab = Sie fingen als Grabräuber an. Dann sprach etwas in einem Grab freundlich zu ihnen. Sie glauben, er werde dankbar sein.
# Who is the Barrow King?
speeches-elder_cult-choices-4dc97bc942 = Wer ist der Hügelkönig?
# Tell me where to go.
speeches-elder_cult-choices-6fa9d73744 = Sag mir, wohin ich gehen soll.
# Then take these instead. This was my son's; he would have said the same fool thing. Put it on, and bring it back with you inside it.
speeches-elder_gift-text-14477fdce9 = Dann nimm stattdessen das hier. Es gehörte meinem Sohn; er hätte dieselbe Torheit gesagt. Zieh es an, und bring es zurück, mit dir darin.
# Ninety crowns. It was for the roof of the hall, but the dead will not mind the drips. Spend it at Tolliver's before you go.
speeches-elder_gold-text-14732ced09 = Neunzig Kronen. Sie waren für das Dach der Halle, aber die Toten stört es nicht, wenn es tropft. Gib sie bei Tolliver aus, bevor du gehst.
# A new key? Then only the king is left. The old songs say that he marks the ground before he strikes it. Pride, I suppose. Do not be standing there.
speeches-elder_key-text-f8c8466e4c = Ein neuer Schlüssel? Dann bleibt nur der König. Die alten Lieder sagen, er zeichnet den Boden, bevor er ihn trifft. Stolz, nehme ich an. Steh dann nicht dort.
# He ruled this valley, and thought death a poor reason to stop. Our forebears could not kill him twice, so they cast a bell that he cannot stay awake through. He has had three hundred years to resent it.
speeches-elder_king-text-8efcc9d81d = Er herrschte über dieses Tal und hielt den Tod für einen schlechten Grund aufzuhören. Unsere Ahnen konnten ihn nicht zweimal töten, also gossen sie eine Glocke, bei der er nicht wach bleiben kann. Er hatte dreihundert Jahre Zeit, das übelzunehmen.
# Why would anyone wake him?
speeches-elder_king-choices-bd11e0af69 = Warum sollte ihn jemand wecken?
# Well fought. Now hear the rest. Our bell keeps the dead of the barrow asleep, and last night some pilgrims climbed the tower and stole its tongue. They have carried it under the hill. The Barrow King is waking.
speeches-elder_tale-text-4127e55033 = Gut gekämpft. Nun höre den Rest. Unsere Glocke hält die Toten des Hügels im Schlaf, und letzte Nacht stiegen Pilger auf den Turm und stahlen ihren Klöppel. Sie haben ihn unter den Hügel getragen. Der Hügelkönig erwacht.
# That is it. That is our own bell's voice, under your arm like a loaf. Don't stand talking to an old man. Ring it!
speeches-elder_tongue-text-2af5222f26 = Das ist er. Das ist die Stimme unserer Glocke, unter deinem Arm wie ein Laib Brot. Steh nicht herum und rede mit einem alten Mann. Läute!
# It grows darker, and I can feel the hill listening. What do you need?
speeches-elder_waiting-text-6db0e9ca69 = Es wird dunkler, und ich spüre, wie der Hügel lauscht. Was brauchst du?
# Tell me the way again.
speeches-elder_waiting-choices-37bc62e7d3 = Erklär mir noch einmal den Weg.
# Nothing. I'm going.
speeches-elder_waiting-choices-fb88544718 = Nichts. Ich gehe.
# East, and over the river. They have locked the barrow behind them and left the key at their camp with an ogre called Gorm. Take the key, take back the tongue, and ring our bell.
speeches-elder_way-text-4d8354a81c = Nach Osten, über den Fluss. Sie haben das Hügelgrab hinter sich verschlossen und den Schlüssel im Lager bei einem Oger namens Gorm gelassen. Hol den Schlüssel, hol den Klöppel zurück, und läute unsere Glocke.
# I have to eat. What does it pay?
speeches-elder_way-choices-d2834032cf = Ich muss essen. Was bringt es ein?
# Keep your coin. You will hear it ring tonight.
speeches-elder_way-choices-fe61917e5f = Behalte dein Geld. Du wirst sie heute Nacht läuten hören.
# I'll be back.
speeches-elder_way-choices-5bf51afce4 = Ich komme wieder.
# You are armed, and we have wolves at the east gate. Hadric and Wren will go with you. Deal with that, and then I will tell you the bad news.
speeches-elder_wolves-text-8770461647 = Du bist bewaffnet, und wir haben Wölfe am Osttor. Hadric und Wren gehen mit dir. Erledige das, dann erzähle ich dir die schlechte Nachricht.
# The wolves are not the bad news?
speeches-elder_wolves-choices-870fbec1df = Die Wölfe sind nicht die schlechte Nachricht?
# I'm on my way.
speeches-elder_wolves-choices-5682524a7c = Bin schon unterwegs.
# The wolves are only running from it.
speeches-elder_wolves_worse-text-5b29a30024 = Die Wölfe laufen nur vor ihr davon.
# Honest trade, like I promised. It all fell off a cart. Some of it had to be helped.
speeches-fence_hello-text-fb1d4db15a = Ehrlicher Handel, wie versprochen. Alles vom Karren gefallen. Bei manchem musste man nachhelfen.
# Show me.
speeches-fence_hello-choices-f4a12b76bf = Zeig her.
# Another time.
speeches-fence_hello-choices-ca08ecf02a = Ein andermal.
# Hold still. There. The miller's girl has drawn your picture, by the way. You are the one with six legs.
speeches-healer_after-text-e927983b4d = Halt still. So. Die Müllerstochter hat dich übrigens gemalt. Du bist das mit den sechs Beinen.
# Moonbloom, and three of them! That will wake the miller's girl, with a few petals over. I can bind those into a charm for your spells. Or you may have my ring, which has kept me alive through worse than this.
speeches-healer_blooms-text-bfb125fc9f = Mondblüten, und gleich drei! Das weckt die Müllerstochter, und ein paar Blätter bleiben übrig. Daraus kann ich ein Amulett für deine Zauber binden. Oder du nimmst meinen Ring, der mich durch Schlimmeres gebracht hat.
# The charm. (Spell power, and cheaper, quicker skills)
speeches-healer_blooms-choices-4bd1036d5b = Das Amulett. (Zaubermacht, billigere und schnellere Fertigkeiten)
# The ring. (Health and armour)
speeches-healer_blooms-choices-f23eb7856d = Den Ring. (Leben und Rüstung)
# Stand still and let me look at you. There. I mend anyone who can walk to my door, and I ask nothing for it. Although, if you are going east...
speeches-healer_hello-text-2f0f037d0e = Steh still und lass dich ansehen. So. Ich flicke jeden, der es bis zu meiner Tür schafft, und verlange nichts dafür. Obwohl, wenn du nach Osten gehst ...
# What do you need?
speeches-healer_hello-choices-879c8b35c8 = Was brauchst du?
# Thank you, Sister. Not now.
speeches-healer_hello-choices-ad862035c3 = Danke, Schwester. Jetzt nicht.
# No. Well. She has a little time, I think. Come back if you find that you have some too.
speeches-healer_refused-text-a38968907e = Nein. Nun. Sie hat noch ein wenig Zeit, glaube ich. Komm wieder, falls du auch welche findest.
# The miller's girl saw something at her window last night, and has not woken since. Moonbloom would bring her back. It grows in the wilds, in old and lonely places. I need three.
speeches-healer_task-text-24fb079681 = Die Müllerstochter hat letzte Nacht etwas an ihrem Fenster gesehen und ist seither nicht erwacht. Mondblüte würde sie zurückholen. Sie wächst in der Wildnis, an alten, einsamen Orten. Ich brauche drei.
# I'll find them.
speeches-healer_task-choices-b78d914ad6 = Ich finde sie.
# I have no time to pick flowers.
speeches-healer_task-choices-35a211feba = Ich habe keine Zeit zum Blumenpflücken.
# Look for a single white flower, like a star on a green stalk. Not the glowing toadstools. And try not to bleed on it.
speeches-healer_thanks-text-f1db220891 = Suche eine einzelne weiße Blüte, wie ein Stern auf grünem Stiel. Nicht die leuchtenden Pilze. Und blute möglichst nicht darauf.
# There, you are whole again. The girl still sleeps. Three moonblooms, when you can.
speeches-healer_waiting-text-5becb3fba1 = So, du bist wieder ganz. Das Mädchen schläft noch. Drei Mondblüten, wenn du kannst.
# Wear it well. And listen: do you hear that, through the wall? That is a child demanding her supper.
speeches-healer_woken-text-beb42af5cd = Trag es in Ehren. Und horch: Hörst du das, durch die Wand? Das ist ein Kind, das sein Abendbrot verlangt.
# I've gone right off mushrooms.
speeches-hob_after-text-061b796800 = Pilze mag ich gar nicht mehr.
# It's done, then. Did he say anything? No, don't. Here. We were saving for a farm, and he never would have liked it.
speeches-hob_cut-text-947106216b = Dann ist es getan. Hat er etwas gesagt? Nein, lass. Hier. Wir haben auf einen Hof gespart, und er hätte ihn nie gemocht.
# Going down? My brother Tam stayed on for the late shift. That was a month ago. If the rot has got him, don't leave him like that. I have something put by for whoever sees to it.
speeches-hob_hello-text-f7668c5934 = Du steigst hinab? Mein Bruder Tam ist zur Spätschicht geblieben. Das war vor einem Monat. Wenn die Fäule ihn hat, lass ihn nicht so. Ich habe etwas zurückgelegt für den, der sich darum kümmert.
# Happy? Tam? Then it is certainly not him. Still... nine hundred, you say. I'm an uncle. I shall need my savings for birthdays.
speeches-hob_left-text-13f2d9d97e = Glücklich? Tam? Dann ist er es sicher nicht. Trotzdem ... neunhundert, sagst du. Ich bin Onkel. Ich werde mein Erspartes für Geburtstage brauchen.
# Short fellow. Big hat. Never liked the sun.
speeches-hob_waiting-text-cbef7858b9 = Kleiner Kerl. Großer Hut. Mochte die Sonne nie.
# Grave goods! One careful owner, who is in no position to object.
speeches-late_again-text-1e569ff420 = Grabbeigaben! Aus erster Hand, und die kann nicht widersprechen.
# Show me your wares.
speeches-late_again-choices-ec9c5783c2 = Zeig mir deine Waren.
# What is under the counter?
speeches-late_again-choices-c38b0e9738 = Was liegt unter dem Ladentisch?
# Tolliver's of the Barrow! You will have met my grandsons. They told me that I could not take it with me, and I have never liked being told.
speeches-late_hello-text-4108c923d9 = Tolliver im Hügelgrab! Meine Enkel kennst du sicher. Sie sagten, ich könne nichts mitnehmen, und ich habe mir noch nie gern etwas sagen lassen.
# Rest in peace.
speeches-late_hello-choices-3c08f628ed = Ruhe in Frieden.
# There it is! Right through the back teeth. Sleep well, Grandfather. I am keeping the boots.
speeches-man_after-text-e069c6a366 = Da ist sie! Bis in die Backenzähne. Schlaf gut, Großvater. Die Stiefel behalte ich.
# If he asks who made the bell, we have moved.
speeches-maud_after-text-cae48d13cd = Wenn er fragt, wer die Glocke gemacht hat: Wir sind umgezogen.
# Behind you.
speeches-maud_busy-text-a10aa2fa85 = Hinter dir.
# That is my great-great-grandmother's key, and those are tooth marks. No, don't tell me. I can cast it again, but only in bell metal, and the last of that is at the bottom of our mine.
speeches-maud_hello-text-16e7436f06 = Das ist der Schlüssel meiner Ururgroßmutter, und das sind Zahnabdrücke. Nein, sag nichts. Ich kann ihn neu gießen, aber nur aus Glockenerz, und das letzte liegt am Grund unserer Mine.
# Why has nobody fetched it?
speeches-maud_hello-choices-5bd1a35326 = Warum hat es niemand geholt?
# Then I'll go down.
speeches-maud_hello-choices-7bdbf64164 = Dann steige ich hinab.
# One key. Keep it away from ogres. There was a drop left over, so I have made you something too. The waystone will take you back to the wilds.
speeches-maud_key-text-7438039c0e = Ein Schlüssel. Halte ihn von Ogern fern. Ein Tropfen war übrig, also habe ich dir auch etwas gemacht. Der Wegstein bringt dich zurück in die Wildnis.
# Oh, that's the stuff. Now listen: it sings as it cools, and every dead thing for a mile will come to complain. You will have to keep them off for a minute.
speeches-maud_metal-text-9efd4d4ed4 = Oh, das ist das Richtige. Hör zu: Es singt beim Abkühlen, und alles Tote im Umkreis einer Meile wird sich beschweren kommen. Du musst sie eine Minute fernhalten.
# Pour it.
speeches-maud_metal-choices-1edf0a8b24 = Gieß es.
# Let me do some shopping first.
speeches-maud_metal-choices-d154d4b841 = Lass mich erst einkaufen.
# Something has laid eggs on it. Burst those first, if you want my advice. And if she goes up on the roof, do not stand and wonder where she will come down.
speeches-maud_mine-text-2c5e19b9d6 = Etwas hat Eier darauf gelegt. Zerschlag die zuerst, wenn du meinen Rat willst. Und wenn sie an die Decke geht, steh nicht da und frag dich, wo sie herunterkommt.
# These are older than ours. So there were other bells, and other things that had to be kept asleep. I would rather not think about it. What shall I make?
speeches-maud_shards-text-3bd2259e32 = Die sind älter als unsere. Es gab also andere Glocken, und anderes, das schlafen musste. Ich denke lieber nicht darüber nach. Was soll ich machen?
# Show me the moulds.
speeches-maud_shards-choices-d483f0498f = Zeig mir die Formen.
# We cast bells, keys and door knockers, when we have the metal. We do not have the metal. Good evening.
speeches-maud_stranger-text-81e168efc6 = Wir gießen Glocken, Schlüssel und Türklopfer, wenn wir Erz haben. Wir haben kein Erz. Guten Abend.
# You opened the barrow, and the key crumbled? So it is standing open. Lovely. I can cast another, but only in bell metal, and the last of that is at the bottom of our mine.
speeches-maud_unlocked-text-a88ba4fd58 = Du hast das Hügelgrab geöffnet, und der Schlüssel ist zerfallen? Es steht also offen. Wunderbar. Ich kann einen neuen gießen, aber nur aus Glockenerz, und das letzte liegt am Grund unserer Mine.
# The furnace is hot and the mould is dry. Sit by the fire a moment; you are dripping on my sand.
speeches-maud_waiting-text-93f9a7d322 = Der Ofen ist heiß und die Form ist trocken. Setz dich kurz ans Feuer; du tropfst auf meinen Sand.
# The hero of Emberwick shops at Tolliver's! I am having a sign painted.
speeches-merchant_after-text-adace111ad = Emberwicks Rettung kauft bei Tolliver! Ich lasse ein Schild malen.
# Let us never find out. Here: a scroll, two potions, and my warm regards. All free, and please do not spread that about either.
speeches-merchant_bribe-text-5a5e65036f = Das wollen wir nie herausfinden. Hier: eine Rolle, zwei Tränke und meine besten Grüße. Alles umsonst, und erzähl bitte auch das nicht herum.
# Now show me your wares.
speeches-merchant_bribe-choices-4f186a1478 = Nun zeig mir deine Waren.
# Good evening, Bram.
speeches-merchant_bribe-choices-3eb2ce8bd1 = Guten Abend, Bram.
# Tolliver's is open! End of the world, everything must go. At the usual prices.
speeches-merchant_hello-text-d02afcb45d = Tolliver hat geöffnet! Weltuntergang, alles muss raus. Zu den üblichen Preisen.
# Did you see the pilgrims?
speeches-merchant_hello-choices-c62531948d = Hast du die Pilger gesehen?
# Lovely customers. Paid in very old coins. They bought rope, a ladder, a crowbar, some poppy syrup and a sack about the size of a... ah.
speeches-merchant_pilgrims-text-2bf130e522 = Reizende Kunden. Zahlten mit sehr alten Münzen. Sie kauften Seil, eine Leiter, ein Brecheisen, etwas Mohnsirup und einen Sack, etwa so groß wie ein ... ah.
# I wonder what Hadric would say to that.
speeches-merchant_pilgrims-choices-5d4956ad77 = Was Hadric wohl dazu sagen würde?
# You couldn't have known.
speeches-merchant_pilgrims-choices-cb8e3053c2 = Das konntest du nicht wissen.
# I could, you know. I gift-wrapped the crowbar. Take this, and keep it between yourself and my mistakes.
speeches-merchant_thanks-text-3a324bede3 = Doch, konnte ich. Ich habe das Brecheisen als Geschenk verpackt. Nimm das, und halte es zwischen dich und meine Fehler.
# Wipe feet. You come by river road? You see my Gorm? He has job now, with key. He never writes. Mum has made him a lunch.
speeches-mum_hello-text-f137c6d29f = Füße abtreten. Du kommst über Flussweg? Du siehst mein Gorm? Hat jetzt Arbeit, mit Schlüssel. Schreibt nie. Mama hat ihm Essen gemacht.
# I killed him. I'm sorry.
speeches-mum_hello-choices-64755eaa5d = Ich habe ihn getötet. Es tut mir leid.
# He's doing very well. I'll take it to him.
speeches-mum_hello-choices-1267eb7704 = Es geht ihm sehr gut. Ich bringe es ihm.
# Good boy, Gorm. Mum can retire. Here: is whole ox, in a bap. (You eat it round the corner, and gain four attribute points.)
speeches-mum_pleased-text-0b604c4499 = Guter Junge, Gorm. Mama kann in Rente. Hier: ist ganzer Ochse, im Brötchen. (Du isst ihn um die Ecke und erhältst vier Attributpunkte.)
# Tolliver's of Clinker! No connection with my brother, except that we fix the prices together.
speeches-pedlar_hello-text-83602bfd16 = Tolliver in Clinker! Keine Verbindung zu meinem Bruder, außer dass wir die Preise absprechen.
# A customer, and armed! Robbers have all my blasting powder in the old quarry, behind the forge. I don't need it back. I only need them to stop selling it cheaper.
speeches-pedlar_robbed-text-8e83791c18 = Kundschaft, und bewaffnet! Räuber haben mein ganzes Sprengpulver im alten Steinbruch hinter der Schmiede. Ich brauche es nicht zurück. Sie sollen es nur nicht mehr billiger verkaufen.
# I'll have a word. Show me your wares.
speeches-pedlar_robbed-choices-0cb2b05b00 = Ich rede mit ihnen. Zeig mir deine Waren.
# I'll have a word.
speeches-pedlar_robbed-choices-a3ad5d1514 = Ich rede mit ihnen.
# I heard the bangs from here. Every one of them was eleven crowns. Take these potions, before I add it up.
speeches-pedlar_thanks-text-6474635d7d = Ich habe es bis hier knallen hören. Jeder Knall elf Kronen. Nimm diese Tränke, bevor ich zusammenrechne.
# You are here about my husband. The bell was my idea, you know; it was the only way to get any rest. Now some pilgrim has my locket, and I cannot sleep without it. Bring it to me below.
speeches-queen_hello-text-8d6dc3d2e4 = Du kommst wegen meines Mannes. Die Glocke war meine Idee, weißt du; anders war keine Ruhe zu bekommen. Nun hat irgendein Pilger mein Medaillon, und ich kann ohne es nicht schlafen. Bring es mir nach unten.
# A word. Yes. I have been choosing it for three hundred years.
speeches-queen_kept-text-113a6dd057 = Ein Wort. Ja. Ich wähle es seit dreihundert Jahren.
# My locket! Give it here, and I shall teach you something before I drop off. Or keep me up, if you dare. I shall be in a foul temper, and I know just whom to take it out on.
speeches-queen_locket-text-ae1a40ff10 = Mein Medaillon! Gib es her, und ich lehre dich etwas, bevor ich einnicke. Oder halte mich wach, wenn du es wagst. Ich werde übelster Laune sein und weiß genau, an wem ich sie auslasse.
# Sleep well. (A talent point)
speeches-queen_locket-choices-2bdc7cd6ca = Schlaft gut. (Ein Talentpunkt)
# After you have had a word with him. (She fights the king)
speeches-queen_locket-choices-4a313a79b2 = Nachdem Ihr ein Wort mit ihm geredet habt. (Sie kämpft gegen den König)
# Bless you. Put out his braziers, and when he calls for silence, get behind a pillar. It is what I always did.
speeches-queen_rested-text-6a01ca8572 = Gesegnet seist du. Lösche seine Feuer, und wenn er Stille verlangt, stell dich hinter eine Säule. So habe ich es immer gemacht.
# Wolves leap, so don't think you're safe at ten paces. Spiders come in heaps; freeze them or burn them. And if the ground under you starts to glow, don't stop to admire it.
speeches-ranger_advice-text-473be268df = Wölfe springen, also fühl dich auf zehn Schritt nicht sicher. Spinnen kommen in Haufen; vereise oder verbrenne sie. Und wenn der Boden unter dir zu glühen beginnt, bleib nicht stehen, um es zu bewundern.
# I looked at every skeleton we broke down there. None of them had her chipped tooth. Good. She always could sleep through anything.
speeches-ranger_after-text-49bf89507f = Ich habe mir jedes Skelett angesehen, das wir da unten zerschlagen haben. Keines hatte ihren abgebrochenen Zahn. Gut. Sie konnte schon immer alles verschlafen.
# No wind, no birds, and archers who never need to blink. Use the corners. Make them come to us.
speeches-ranger_crypt-text-68b630d01c = Kein Wind, keine Vögel, und Schützen, die nie blinzeln müssen. Nutze die Ecken. Lass sie zu uns kommen.
# Nine pairs of boots went east last night, and one pair of bare feet as long as my arm. They weren't even hiding their tracks. I find that rude.
speeches-ranger_hello-text-8e94dceb47 = Neun Paar Stiefel sind letzte Nacht nach Osten gegangen, und ein Paar nackte Füße, so lang wie mein Arm. Sie haben nicht einmal ihre Spuren verwischt. Ich finde das unhöflich.
# What is out there?
speeches-ranger_hello-choices-ea524a9407 = Was ist da draußen?
# Why come with me?
speeches-ranger_hello-choices-d367f5e520 = Warum kommst du mit?
# Kill whoever is chanting first. And shoot the fat ones while they are still among their friends.
speeches-ranger_mine-text-77f38321e2 = Töte zuerst den, der singt. Und schieß auf die Dicken, solange sie noch bei ihren Freunden stehen.
# My mother is buried under that hill. I was fond of her, and I would like her to stay there.
speeches-ranger_why-text-3f20a8d6c2 = Meine Mutter liegt unter diesem Hügel. Ich hatte sie gern, und ich möchte, dass sie dort bleibt.
# Did Hob send you? He'll want me put out of my misery. The thing is, I haven't any. It's warm, it's damp, and my back has stopped hurting. I haven't got one.
speeches-tam_hello-text-ba47085422 = Schickt dich Hob? Er will mich sicher von meinem Leid erlösen. Nur habe ich keins. Es ist warm, es ist feucht, und mein Rücken tut nicht mehr weh. Ich habe keinen mehr.
# Then stay. I'll tell him that you have settled.
speeches-tam_hello-choices-6e8706dedb = Dann bleib. Ich sage ihm, dass du Wurzeln geschlagen hast.
# That is the mushroom talking. Hold still.
speeches-tam_hello-choices-6696a8126f = Da spricht der Pilz. Halt still.
# Good of you. That spider eats my little ones, you know. When you meet her, I'll be underfoot.
speeches-tam_left-text-2e3bc5430b = Nett von dir. Diese Spinne frisst meine Kleinen, weißt du. Wenn du ihr begegnest, bin ich unter deinen Füßen.
# Not so loud.
speeches-under_the_counter-text-f6bbd52219 = Nicht so laut.
# In front. Send me in first and they will break their teeth on me while you do the clever part. If I go down, leave me. I get up when I have my wind back.
speeches-warden_advice-text-87fa5b4c97 = Vorne. Schick mich zuerst hinein, dann beißen sie sich an mir die Zähne aus, während du das Schlaue erledigst. Wenn ich falle, lass mich liegen. Ich stehe auf, sobald ich wieder Luft habe.
# A king. I hit a king with a hammer. They will be sick of hearing it by midwinter.
speeches-warden_after-text-a0140a0690 = Ein König. Ich habe einen König mit dem Hammer gehauen. Bis Mittwinter kann es keiner mehr hören.
# My gran said the Barrow King was slow to swing and never missed. So when he lifts that blade, be somewhere else.
speeches-warden_crypt-text-a883d4a3bd = Meine Oma sagte, der Hügelkönig holt langsam aus und verfehlt nie. Wenn er also die Klinge hebt, sei woanders.
# No. It was the fault of whoever put poppy in my ale. But I did have four.
speeches-warden_fault-text-56a4db1f12 = Nein. Schuld war, wer mir Mohn ins Bier getan hat. Aber ich hatte vier.
# Nineteen years I have kept that gate, and the one night it mattered I was asleep. Point me at something. I would like to hit it.
speeches-warden_hello-text-717a5d46c7 = Neunzehn Jahre hüte ich dieses Tor, und in der einen Nacht, auf die es ankam, habe ich geschlafen. Zeig mir etwas. Ich möchte draufhauen.
# How do you like to fight?
speeches-warden_hello-choices-63a6a00a3f = Wie kämpfst du am liebsten?
# It wasn't your fault.
speeches-warden_hello-choices-0b4227e194 = Es war nicht deine Schuld.
# If one of them glows and has a name longer than mine, watch it a moment before you wade in. They each have one trick, and they're very proud of it.
speeches-warden_mine-text-e02f7f2438 = Wenn einer leuchtet und einen längeren Namen hat als ich, sieh ihm erst kurz zu. Jeder hat einen Trick und ist sehr stolz darauf.
# Did you ever hear anything so lovely? Flat as a griddle, same as always. Bless you, stranger.
speeches-woman_after-text-20eccdfcfd = Hast du je etwas so Schönes gehört? Schief wie ein Zaun, wie immer. Gesegnet seist du.
# Under the hill, the walls grind into new places.
say-add178f1aa = Unter dem Hügel knirschen die Wände an neue Plätze.
# Twelve strokes. Everything under the hill is wide awake.
say-a721865d5f = Zwölf Schläge. Alles unter dem Hügel ist hellwach.
# The hill settles, a little.
say-8982216e72 = Der Hügel beruhigt sich ein wenig.
# I let Nan Crake go. She says that she never forgets a kindness.
note-acb9f7780c = Ich habe Nan Crake laufen lassen. Sie sagt, sie vergisst keine Güte.
# I took Nan Crake's purse and boots. She says that she never forgets.
note-291b737079 = Ich habe Nan Crake Beutel und Stiefel abgenommen. Sie sagt, sie vergisst nie.
# She gives you a look, and goes to find her mother.
say-082928b04d = Sie wirft dir einen Blick zu und geht ihre Mutter suchen.
# I told Gorm's mother the truth.
note-1df9e2e7cc = Ich habe Gorms Mutter die Wahrheit gesagt.
# I lied to Gorm's mother, and ate his lunch.
note-1d6fddcef6 = Ich habe Gorms Mutter belogen und sein Essen gegessen.
# I left Tam to grow. He has promised help against the Brood Mother.
note-939436ef84 = Ich habe Tam weiterwachsen lassen. Er hat Hilfe gegen die Brutmutter versprochen.
# I did as Hob asked.
note-b354c3bc41 = Ich habe getan, worum Hob bat.
# Hadric: "He's bitten the end off. That will never turn. We need the founder, in Clinker."
say-55b7c80d49 = Hadric: „Er hat den Bart abgebissen. Der dreht sich nie. Wir brauchen die Gießerin in Clinker.“
# The altar is still thinking about your last request.
say-547d15752d = Der Altar denkt noch über deine letzte Bitte nach.
# Wren: "Somebody has lit the torches. I don't think it was for us."
say-2af2fd4902 = Wren: „Jemand hat die Fackeln angezündet. Ich glaube, nicht für uns.“
# The key turns once and crumbles. Cold air breathes out of the hill.
say-55383796da = Der Schlüssel dreht sich einmal und zerfällt. Kalte Luft atmet aus dem Hügel.
# The great bell swings, and makes no sound. Its tongue is gone.
say-fda86f9ccf = Die große Glocke schwingt und gibt keinen Laut. Ihr Klöppel fehlt.
# You hang the tongue, take the rope in both hands, and pull.
say-17c69e3dba = Du hängst den Klöppel ein, nimmst das Seil in beide Hände und ziehst.
# The note rolls out over the roofs, across the river and into the hill, and one by one the lights on the barrow go out. The dead lie down. The living, for once, stay up till dawn. Emberwick will ring its bell every dusk for another three hundred years, and nobody will ever complain of the noise.
ending-5c1a18b663 = Der Ton rollt über die Dächer, über den Fluss und in den Hügel, und eines nach dem anderen erlöschen dort die Lichter. Die Toten legen sich nieder. Die Lebenden bleiben ausnahmsweise bis zum Morgen auf. Emberwick wird seine Glocke weitere dreihundert Jahre zu jeder Dämmerung läuten, und nie wird sich jemand über den Lärm beschweren.
# Hadric: "Smell that? Wood smoke and ogre. The camp is close."
say-ea45c31a6f = Hadric: „Riechst du das? Holzrauch und Oger. Das Lager ist nah.“
# Hadric: "No time for Oswin, then? In short: robbers stole our bell's tongue and locked it in the barrow, and an ogre has the key."
say-20ecabe506 = Hadric: „Keine Zeit für Oswin? Kurz gesagt: Räuber haben unseren Klöppel gestohlen und im Hügelgrab eingeschlossen, und ein Oger hat den Schlüssel.“
# Wren: "I can smell fresh air, off to the east. I had forgotten that it came in other kinds."
say-852dfd96f5 = Wren: „Ich rieche frische Luft, im Osten. Ich hatte vergessen, dass es auch andere Sorten gibt.“
# Hadric: "That's our waystone. It wakes for anyone who walks near, and then any other will bring us home."
say-01371495ab = Hadric: „Das ist unser Wegstein. Er erwacht für jeden, der ihm nahe kommt, und dann bringt uns jeder andere heim.“
# Gorm: "Little men said guard key. Little men said nothing about not eating visitors."
say-4b12a8fc35 = Gorm: „Kleine Männer sagen, Schlüssel bewachen. Kleine Männer sagen nichts von Besuch nicht essen.“
# The Bailiff: "By order of the king: one key, and the heads of all present."
say-544226ff80 = Der Büttel: „Auf Befehl des Königs: ein Schlüssel und die Köpfe aller Anwesenden.“
# Nan Crake: "Lads! Those corpses haven't paid!"
say-8523dbf2aa = Nan Crake: „Jungs! Die Leichen da haben nicht bezahlt!“
# Nan Crake: "Eleven miles, in my socks. Get them, lads."
say-335107c815 = Nan Crake: „Elf Meilen, auf Socken. Schnappt sie, Jungs.“
# Wren: "Their den is just south of here. Since when do wolves run from rats?"
say-8547fe7356 = Wren: „Ihr Bau liegt gleich südlich. Seit wann fliehen Wölfe vor Ratten?“
# Wren: "Moonbloom. Sister Ysolde has been begging for three of those."
say-fd432df4c3 = Wren: „Mondblüte. Schwester Ysolde bittet schon lange um drei davon.“
# Wren: "They aren't hunting. They're running from something. Oh. Rats!"
say-c66ef7e731 = Wren: „Die jagen nicht. Die fliehen vor etwas. Oh. Ratten!“
# Someone, deep in the hill, is playing the same four notes on a pipe.
say-fb1221e9d6 = Tief im Hügel spielt jemand immer dieselben vier Töne auf einer Flöte.
# Somewhere ahead, something knocks on the rock, three times, and waits.
say-5194dc179a = Irgendwo voraus klopft etwas dreimal an den Fels und wartet.
# Hadric: "Three hundred years on watch, and not one of them asleep. They're making me look bad."
say-4720a6cc7e = Hadric: „Dreihundert Jahre auf Wache, und keiner schläft. Die lassen mich schlecht aussehen.“
# Hadric: "They hanged men here for two hundred years. Buried them shallow, too. It seemed a saving."
say-2265e383ef = Hadric: „Hier wurde zweihundert Jahre lang gehenkt. Und flach begraben. Schien sparsam.“
# Wren: "They're sitting on the kegs. They are actually sitting on them."
say-d51ab5a36b = Wren: „Sie sitzen auf den Fässern. Sie sitzen tatsächlich darauf.“
# Wren: "That mushroom was on our left a moment ago."
say-b171c50940 = Wren: „Der Pilz war eben noch links von uns.“
# Hadric: "He took all his servants with him. I don't think he asked."
say-34db8e5468 = Hadric: „Er hat alle seine Diener mitgenommen. Gefragt hat er wohl nicht.“
# Your breath hangs in the air. Nine pairs of boots have left prints in the frost.
say-f5a681c647 = Dein Atem hängt in der Luft. Neun Paar Stiefel haben Spuren im Reif hinterlassen.
# Wren: "The paths move in here. I'm not being poetic. I have mapped it four times."
say-444943a922 = Wren: „Die Pfade wandern hier. Das ist keine Poesie. Ich habe ihn viermal kartiert.“
# Hadric: "Mind the props. And don't sneeze."
say-838dc9192a = Hadric: „Vorsicht mit den Stützen. Und nicht niesen.“
# Hadric: "He'll not stay down without the bell. Grab the tongue and read that scroll!"
say-b58c4ef4aa = Hadric: „Ohne die Glocke bleibt er nicht liegen. Schnapp den Klöppel und lies die Rolle!“
# Gorm's Mum: "He was only forty!"
say-ef9b86871b = Gorms Mama: „Er war erst vierzig!“
# Hadric: "There's the lode, behind that big hairy rock." Wren: "Hadric. Count its legs."
say-3f8b683612 = Hadric: „Da ist die Ader, hinter dem großen haarigen Felsen.“ Wren: „Hadric. Zähl seine Beine.“
# The key cools
timer-7ce792fb6a = Der Schlüssel kühlt ab
# Hob: "The graveyard! That's Aunt Peg, that is!"
say-a67f412656 = Hob: „Der Friedhof! Das ist doch Tante Peg!“
# Wren: "The gate!"
say-628924bf3d = Wren: „Das Tor!“
# Hadric: "They're coming up the shaft. We only just cleaned that."
say-7ffcdd7e35 = Hadric: „Sie kommen den Schacht herauf. Den haben wir gerade erst geputzt.“
# Queen Aldith: "Osric. Do you know what time it is?"
say-b708b6bbdb = Königin Aldith: „Osric. Weißt du, wie spät es ist?“
# Queen Aldith: "And stay on your own side."
say-95d4e9a5a1 = Königin Aldith: „Und bleib auf deiner Seite.“
# The stones are carved with bells, and every one has been scratched out. Something stirs beneath them.
say-b4cc13c214 = In die Steine sind Glocken gemeißelt, und jede ist ausgekratzt. Darunter regt sich etwas.
# The moss heaves, and Tam's children climb out of it, on your side.
say-c7048610eb = Das Moos hebt sich, und Tams Kinder klettern heraus, auf deiner Seite.
# Tam: "I don't mind. But the rest of me does."
say-88d701acb2 = Tam: „Mir macht es nichts aus. Dem Rest von mir schon.“
# The Barrow King: "Hush. Do you hear it? Nothing at all. I have waited so long for nothing at all."
say-8bddb3ebc4 = Der Hügelkönig: „Still. Hörst du es? Gar nichts. So lange habe ich auf gar nichts gewartet.“
# Nan Crake: "Toll bridge! It's everything you have, or half for children."
say-b768ffdd2d = Nan Crake: „Zollbrücke! Macht alles, was ihr habt, Kinder die Hälfte.“
# Sister Ysolde lets nobody leave Emberwick with fewer than two potions.
say-52e83ae6f9 = Schwester Ysolde lässt niemanden mit weniger als zwei Tränken aus Emberwick.
# The Bailiff: "Obstructing an officer. That will be extra."
say-974f0f70d8 = Der Büttel: „Behinderung eines Beamten. Das kostet extra.“
# The Barrow King: "While my fires burn, I cannot die twice."
say-b8334f8ec8 = Der Hügelkönig: „Solange meine Feuer brennen, sterbe ich kein zweites Mal.“
# The Barrow King: "Three hundred years of that bell! I will bring the hill down before I hear it again!"
say-efdb97f88e = Der Hügelkönig: „Dreihundert Jahre diese Glocke! Eher reiße ich den Hügel ein, als sie noch einmal zu hören!“
# The Brood Mother looks to the roof. Grit begins to fall.
say-3946c84d4a = Die Brutmutter blickt zur Decke. Es beginnt zu rieseln.
# Her shriek shakes the cavern, and every puffball swells.
say-9c16953e07 = Ihr Kreischen erschüttert die Höhle, und jeder Bovist schwillt an.
# The First Pilgrim: "He promised that I would never die! He... ah. I see."
say-be58229e77 = Der Erste Pilger: „Er hat versprochen, dass ich nie sterbe! Er ... ah. Verstehe.“
# Gorm: "Up, lazy men! Gorm's dinner is fighting back!"
say-d4edf713b3 = Gorm: „Auf, faule Männer! Gorms Essen wehrt sich!“
# Gorm: "Fine! Gorm likes his dinner cooked!"
say-d5904dff49 = Gorm: „Gut! Gorm mag Essen gekocht!“
# The Hanged Man: "It was ONE sheep!"
say-dab779aa6a = Der Gehenkte: „Es war EIN Schaf!“
# The Headsman: "Do keep still. It is so much quicker."
say-7c74023d2d = Der Henker: „Halt doch still. Es geht so viel schneller.“
# It knocks three times, and the roof answers.
say-05e306b401 = Es klopft dreimal, und die Decke antwortet.
# Gorm's Mum: "Look what you made Mum do to ceiling!"
say-f1c57edf98 = Gorms Mama: „Schau, was Mama wegen dir mit Decke gemacht hat!“
# Old Tusker squeals, and the family comes running.
say-682d402c21 = Der alte Hauer quiekt, und die Familie kommt gerannt.
# The Ratcatcher: "Emberwick never paid me, you know. So I kept them!"
say-6602db84da = Der Rattenfänger: „Emberwick hat mich nie bezahlt, weißt du. Also habe ich sie behalten!“
# Grull: "Grull dug all this way. Grull is not sharing!"
say-17d9c6bca4 = Grull: „Grull hat ganzen Weg gegraben. Grull teilt nicht!“
# The Usurper: "My brother had the hill. I have everything under it!"
say-2b29579927 = Der Thronräuber: „Mein Bruder hatte den Hügel. Ich habe alles darunter!“
# slaughter
tags-68faa0e7f7 = Gemetzel
# elite
tags-8cd44283b5 = Elite
# boss
tags-c541ed34a1 = Boss
# ground
tags-7e0ccd57cd = Boden
# marksman
tags-81517c2db1 = Schützen
# harmful
tags-3d8b11b455 = schädlich
# ruin
tags-9d4b8829e9 = Verderben
# bone
tags-e9a9330064 = Knochen
# templar
tags-be2e5bcd46 = Templer
# trapper
tags-06b08bbf3d = Fallensteller
# cult
tags-476559e5cd = Kultist
# undead
tags-503fc3df0e = untot
# outlaw
tags-3614e33eb3 = Gesetzloser
# beast
tags-c7053f0d80 = Tier
# strike
tags-77ae4e9c8e = Nahkampf
# missile
tags-43684e2600 = Geschoss
# arc
tags-896b2666a7 = Bogenhieb
# nova
tags-8dae0ad6cd = Nova
# blast
tags-c0262b455b = Explosion
# scenery
tags-8523d33bff = Kulisse
# summoned
tags-88f2097b6c = beschworen
# warder
tags-8630e17efc = Beschützer
# hedge_wizard
tags-7e292e0563 = Heckenzauberer
# arrow
tags-7e1933063c = Pfeil
# attack
tags-6b93c2a347 = Angriff
# The Deep, level 1
dungeons-deep-name-eda927750c = Die Tiefe, Ebene { $n1 }
# The Glimmer
dungeons-glimmer-name-a132a502f4 = Der Schimmer
# The Guardrooms
dungeons-guardrooms-name-dd24aeea44 = Die Wachstuben
# Gallows Moor
dungeons-moor-name-3a04c7dd33 = Galgenmoor
# The Quarry
dungeons-quarry-name-8f3ae13523 = Der Steinbruch
# The Rot
dungeons-rot-name-5696d84c68 = Die Fäule
# The Servants' Tombs
dungeons-tombs-name-bf5ab0fb89 = Die Dienergräber
# The Cold Vaults
dungeons-vaults-name-6a321031c2 = Die Kalten Grüfte
# The Wolves' Den
dungeons-warren-name-b111e061ab = Der Wolfsbau
# Tanglewood
dungeons-wood-name-d27d93aecd = Wirrwald
# The Old Workings
dungeons-workings-name-2f51c75896 = Die Alten Stollen
# The King's House
maps-crypt_tmj-title-5d0d354b67 = Das Haus des Königs
# Clinker
maps-hamlet_tmj-title-dee48f0884 = Clinker
# The Mother Lode
maps-lair_tmj-title-763c64b4af = Die Hauptader
# Emberwick
maps-village_tmj-title-78fc4d8bc8 = Emberwick
# The Wilds
maps-wilds_tmj-title-cfb8536233 = Die Wildnis
# Cut into the plinth: While the bell speaks, we sleep.
maps-crypt_tmj-says-7e9a62f279 = In den Sockel gemeißelt: Solange die Glocke spricht, schlafen wir.
# The First Warden
maps-crypt_tmj-label-0baf687297 = Der Erste Wächter
# They washed the dead here. The water has not forgotten.
maps-crypt_tmj-says-641d0f8f60 = Hier wusch man die Toten. Das Wasser hat es nicht vergessen.
# Cistern
maps-crypt_tmj-label-00bbe680b0 = Zisterne
# The cloth still bears the shape of the bell's tongue.
maps-crypt_tmj-says-6e1f375d82 = Das Tuch zeigt noch die Form des Klöppels.
# Defiled altar
maps-crypt_tmj-label-42f34f06ae = Entweihter Altar
# They dug for gold. Something down there dug back.
maps-crypt_tmj-says-ef86589a45 = Sie gruben nach Gold. Etwas da unten grub zurück.
# Robbers' shaft
maps-crypt_tmj-label-e042ef94d6 = Räuberschacht
# The stone is worn hollow by centuries of waiting.
maps-crypt_tmj-says-acc9ea2b26 = Der Stein ist von Jahrhunderten des Wartens ausgehöhlt.
# The king's throne
maps-crypt_tmj-label-da757f2e59 = Thron des Königs
# Waystone
maps-crypt_tmj-label-d7d4fb8b3a = Wegstein
# The Deep
maps-crypt_tmj-label-c05b839ec4 = Die Tiefe
# Your strongbox
maps-hamlet_tmj-label-b3d28c6674 = Deine Truhe
# The first page: One bell, for Emberwick. A shade flat. Nobody will notice.
maps-hamlet_tmj-says-fdddfb1191 = Die erste Seite: Eine Glocke, für Emberwick. Eine Spur zu tief. Merkt keiner.
# The foundry's ledger
maps-hamlet_tmj-label-495d87d6d0 = Hauptbuch der Gießerei
# Chalked on the tub: STRUCK BELL METAL. And under that: IT STRUCK BACK.
maps-lair_tmj-says-270dae8ba2 = Mit Kreide auf der Lore: AUF GLOCKENERZ GESTOSSEN. Darunter: ES STIESS ZURÜCK.
# Ore tub
maps-lair_tmj-label-561964217b = Erzlore
# The Ward Bell
maps-village_tmj-label-71922c8267 = Die Bannglocke
# East: the old bridge. Be home by the bell.
maps-village_tmj-says-b0deed14ce = Osten: die alte Brücke. Sei zum Läuten daheim.
# Signpost
maps-village_tmj-label-ba7899eb9e = Wegweiser
# Keep to the road for the bridge. Wolves den to the south.
maps-wilds_tmj-says-7c453ae89d = Zur Brücke auf der Straße bleiben. Im Süden hausen Wölfe.
# East: the bridge. North: the old stones. The third arm is thick with web.
maps-wilds_tmj-says-0de6c54e54 = Osten: die Brücke. Norden: die alten Steine. Der dritte Arm ist dicht eingesponnen.
# North: the chapel. East: the barrow.
maps-wilds_tmj-says-33bf91473b = Norden: die Kapelle. Osten: das Hügelgrab.
# East: the barrow. Below it, in charcoal, an arrow south: GORM. KEEP OWT.
maps-wilds_tmj-says-973ac470d4 = Osten: das Hügelgrab. Darunter, mit Kohle, ein Pfeil nach Süden: GORM. WEK BLEIBN.
# Here lies the bell's founder. He asked to be buried within earshot.
maps-wilds_tmj-says-fac447ffac = Hier ruht der Gießer der Glocke. Er wollte in Hörweite begraben werden.
# Headstone
maps-wilds_tmj-label-55be0f3af8 = Grabstein
# North: the barrow. East: Clinker, eventually.
maps-wilds_tmj-says-136992ac2d = Norden: das Hügelgrab. Osten: Clinker, irgendwann.
# The Barrow
maps-wilds_tmj-label-1df746540e = Das Hügelgrab
# The Den
maps-wilds_tmj-label-cd49ba32d0 = Der Bau
# The gate sinks. Stone grinds on stone.
maps-deep_crypt_barred_vault_tmj-says-9c3f84f412 = Das Tor senkt sich. Stein knirscht auf Stein.
# Lever
maps-deep_crypt_barred_vault_tmj-label-2cbb0164f7 = Hebel
# The relic had keepers.
maps-deep_crypt_reliquary_tmj-says-e5f468c4e7 = Das Relikt hatte Hüter.
# Cut into the plinth: Let them lie.
maps-deep_crypt_sleepers_tmj-says-5830d49780 = In den Sockel gemeißelt: Lasst sie ruhen.
# The Chamberlain
maps-deep_crypt_sleepers_tmj-label-47530791ed = Der Kämmerer
# The circle was waiting for one more.
maps-deep_crypt_summoning_tmj-says-6f690cde5a = Der Kreis wartete auf einen mehr.
# All round you, the eggs begin to split.
maps-deep_cavern_hatchery_tmj-says-f715116e62 = Ringsum beginnen die Eier zu platzen.
# The stone is warm. Something answers it.
maps-deep_cavern_old_stones_tmj-says-9d932861c1 = Der Stein ist warm. Etwas antwortet ihm.
# Black stone
maps-deep_cavern_old_stones_tmj-label-8ad84c41be = Schwarzer Stein
# Wayside altar
maps-country_anywhere_wayside_altar_tmj-label-f1f4ada7c4 = Wegaltar
# Seven stones, they say, for seven who danced at a funeral. The band is still here.
maps-country_moor_dancers_tmj-says-77c58d78a2 = Sieben Steine, heißt es, für sieben, die auf einem Begräbnis tanzten. Die Kapelle spielt noch.
# A voice in the bracken: "Told you. They always stop for the chest."
maps-country_wood_broken_cart_tmj-says-23af86903d = Eine Stimme im Farn: „Sag ich doch. Bei der Truhe bleiben sie immer stehen.“
# Clinker, by the wood and the moor. Added later: NOT AFTER DARK. Later still: OR BEFORE.
maps-country_wood_from_the_wilds_tmj-says-8f156f4239 = Clinker, durch Wald und Moor. Später ergänzt: NICHT NACH EINBRUCH DER NACHT. Noch später: AUCH NICHT VORHER.
# Adamant {}
affixes-adamant-name-4572dd9dee =
    { $gender ->
        [f] Diamantene
        [n] Diamantenes
        [p] Diamantene
       *[m] Diamantener
    } { $name }
# Blazing {}
affixes-blazing-name-e7836de43a =
    { $gender ->
        [f] Lodernde
        [n] Loderndes
        [p] Lodernde
       *[m] Lodernder
    } { $name }
# Blessed {}
affixes-blessed-name-7896cc630b =
    { $gender ->
        [f] Gesegnete
        [n] Gesegnetes
        [p] Gesegnete
       *[m] Gesegneter
    } { $name }
# Brutal {}
affixes-brutal-name-4cfcbf4152 =
    { $gender ->
        [f] Brutale
        [n] Brutales
        [p] Brutale
       *[m] Brutaler
    } { $name }
# Butcher's {}
affixes-butchers-name-20da5a3c5a =
    { $gender ->
        [f] Blutige
        [n] Blutiges
        [p] Blutige
       *[m] Blutiger
    } { $name }
# Commanding {}
affixes-commanding-name-015d612569 =
    { $gender ->
        [f] Gebietende
        [n] Gebietendes
        [p] Gebietende
       *[m] Gebietender
    } { $name }
# Crackling {}
affixes-crackling-name-83cacf6fdc =
    { $gender ->
        [f] Knisternde
        [n] Knisterndes
        [p] Knisternde
       *[m] Knisternder
    } { $name }
# Cruel {}
affixes-cruel-name-5335c818af =
    { $gender ->
        [f] Grausame
        [n] Grausames
        [p] Grausame
       *[m] Grausamer
    } { $name }
# Fanged {}
affixes-fanged-name-4762b366bc =
    { $gender ->
        [f] Bissige
        [n] Bissiges
        [p] Bissige
       *[m] Bissiger
    } { $name }
# Fiery {}
affixes-fiery-name-497645143a =
    { $gender ->
        [f] Feurige
        [n] Feuriges
        [p] Feurige
       *[m] Feuriger
    } { $name }
# Forked {}
affixes-forked-name-b371ad5c4e =
    { $gender ->
        [f] Gegabelte
        [n] Gegabeltes
        [p] Gegabelte
       *[m] Gegabelter
    } { $name }
# Giantslayer's {}
affixes-giantslayers-name-aa916beafe =
    { $gender ->
        [f] Riesentötende
        [n] Riesentötendes
        [p] Riesentötende
       *[m] Riesentötender
    } { $name }
# Glacial {}
affixes-glacial-name-2f8d9a811e =
    { $gender ->
        [f] Gletscherkalte
        [n] Gletscherkaltes
        [p] Gletscherkalte
       *[m] Gletscherkalter
    } { $name }
# Gloaming {}
affixes-gloaming-name-7a8a1ab905 =
    { $gender ->
        [f] Düstere
        [n] Düsteres
        [p] Düstere
       *[m] Düsterer
    } { $name }
# Hallowed {}
affixes-hallowed-name-ec97e4d897 =
    { $gender ->
        [f] Geweihte
        [n] Geweihtes
        [p] Geweihte
       *[m] Geweihter
    } { $name }
# Icy {}
affixes-icy-name-a4087b948d =
    { $gender ->
        [f] Eisige
        [n] Eisiges
        [p] Eisige
       *[m] Eisiger
    } { $name }
# Keen {}
affixes-keen-name-94c3ec0fdc =
    { $gender ->
        [f] Scharfe
        [n] Scharfes
        [p] Scharfe
       *[m] Scharfer
    } { $name }
# Lingering {}
affixes-lingering-name-f30281e21c =
    { $gender ->
        [f] Anhaltende
        [n] Anhaltendes
        [p] Anhaltende
       *[m] Anhaltender
    } { $name }
# Marksman's {}
affixes-marksmans-name-17c19a95ab =
    { $gender ->
        [f] Treffsichere
        [n] Treffsicheres
        [p] Treffsichere
       *[m] Treffsicherer
    } { $name }
# Merciless {}
affixes-merciless-name-0c65bcc9b2 =
    { $gender ->
        [f] Gnadenlose
        [n] Gnadenloses
        [p] Gnadenlose
       *[m] Gnadenloser
    } { $name }
# {} of Cinders
affixes-of_cinders-name-d8d15cd7aa = { $name } der Asche
# {} of Refuge
affixes-of_refuge-name-1fcec8bb91 = { $name } der Zuflucht
# {} of Storms
affixes-of_storms-name-37fa5caab6 = { $name } der Stürme
# {} of the Adder
affixes-of_the_adder-name-11a7922dfc = { $name } der Natter
# {} of the Bear
affixes-of_the_bear-name-e56b4a6d90 = { $name } des Bären
# {} of the Cat
affixes-of_the_cat-name-428f07dac9 = { $name } der Katze
# {} of the Chase
affixes-of_the_chase-name-63a93ebc62 = { $name } der Hetzjagd
# {} of the Crow
affixes-of_the_crow-name-b1a4b43b4b = { $name } der Krähe
# {} of the Fox
affixes-of_the_fox-name-72118a468d = { $name } des Fuchses
# {} of the Gale
affixes-of_the_gale-name-bbdf212ad0 = { $name } der Böe
# {} of the Hare
affixes-of_the_hare-name-b19d7b323b = { $name } des Hasen
# {} of the Hearth
affixes-of_the_hearth-name-63c26aedec = { $name } des Herdes
# {} of the Herald
affixes-of_the_herald-name-f41933452f = { $name } des Herolds
# {} of the Lantern
affixes-of_the_lantern-name-0795f83185 = { $name } der Laterne
# {} of the Leech
affixes-of_the_leech-name-b1702d2f53 = { $name } des Egels
# {} of the Magpie
affixes-of_the_magpie-name-6624c11c92 = { $name } der Elster
# {} of the Mirror
affixes-of_the_mirror-name-05b2670750 = { $name } des Spiegels
# {} of the Miser
affixes-of_the_miser-name-ffb2ed2380 = { $name } des Geizhalses
# {} of the Mule
affixes-of_the_mule-name-6aeedbcd74 = { $name } des Maultiers
# {} of the Oak
affixes-of_the_oak-name-a74a1b916b = { $name } der Eiche
# {} of the Ogre
affixes-of_the_ogre-name-a18daf64a6 = { $name } des Ogers
# {} of the Owl
affixes-of_the_owl-name-570808308e = { $name } der Eule
# {} of the Ox
affixes-of_the_ox-name-0100c293fb = { $name } des Ochsen
# {} of the Salamander
affixes-of_the_salamander-name-84f6bdbb48 = { $name } des Salamanders
# {} of the Spring
affixes-of_the_spring-name-db95858609 = { $name } der Quelle
# {} of the Swift
affixes-of_the_swift-name-d7aa8b000d = { $name } des Mauerseglers
# {} of the Toad
affixes-of_the_toad-name-6d9c7a662c = { $name } der Kröte
# {} of the Urn
affixes-of_the_urn-name-74263f1aec = { $name } der Urne
# {} of the Wall
affixes-of_the_wall-name-6180942b90 = { $name } der Mauer
# {} of Whispers
affixes-of_whispers-name-67d0c63b81 = { $name } des Flüsterns
# {} of Winter
affixes-of_winter-name-cdb382ad9e = { $name } des Winters
# {} of Wrath
affixes-of_wrath-name-cb23811386 = { $name } des Zorns
# Piercing {}
affixes-piercing-name-0bd1f71447 =
    { $gender ->
        [f] Durchbohrende
        [n] Durchbohrendes
        [p] Durchbohrende
       *[m] Durchbohrender
    } { $name }
# Razor {}
affixes-razor-name-1f7d41d2b4 =
    { $gender ->
        [f] Messerscharfe
        [n] Messerscharfes
        [p] Messerscharfe
       *[m] Messerscharfer
    } { $name }
# Ruinous {}
affixes-ruinous-name-622b0bc424 =
    { $gender ->
        [f] Verderbliche
        [n] Verderbliches
        [p] Verderbliche
       *[m] Verderblicher
    } { $name }
# Runed {}
affixes-runed-name-e8efe7e3a1 =
    { $gender ->
        [f] Runenverzierte
        [n] Runenverziertes
        [p] Runenverzierte
       *[m] Runenverzierter
    } { $name }
# Savage {}
affixes-savage-name-a874395450 =
    { $gender ->
        [f] Wilde
        [n] Wildes
        [p] Wilde
       *[m] Wilder
    } { $name }
# Serrated {}
affixes-serrated-name-a3166301ce =
    { $gender ->
        [f] Gezackte
        [n] Gezacktes
        [p] Gezackte
       *[m] Gezackter
    } { $name }
# Sexton's {}
affixes-sextons-name-38ee160d6f =
    { $gender ->
        [f] Knöcherne
        [n] Knöchernes
        [p] Knöcherne
       *[m] Knöcherner
    } { $name }
# Smouldering {}
affixes-smouldering-name-f52efcaa3b =
    { $gender ->
        [f] Schwelende
        [n] Schwelendes
        [p] Schwelende
       *[m] Schwelender
    } { $name }
# Spiked {}
affixes-spiked-name-17fd417220 =
    { $gender ->
        [f] Stachelige
        [n] Stacheliges
        [p] Stachelige
       *[m] Stacheliger
    } { $name }
# Sturdy {}
affixes-sturdy-name-15fd832f4b =
    { $gender ->
        [f] Robuste
        [n] Robustes
        [p] Robuste
       *[m] Robuster
    } { $name }
# Sweeping {}
affixes-sweeping-name-239b662339 =
    { $gender ->
        [f] Ausladende
        [n] Ausladendes
        [p] Ausladende
       *[m] Ausladender
    } { $name }
# {}, Tempered
affixes-tempered-name-4863a421ec = { $name }, gehärtet
# Templar's {}
affixes-templars-name-ec35150f08 =
    { $gender ->
        [f] Fromme
        [n] Frommes
        [p] Fromme
       *[m] Frommer
    } { $name }
# Thundering {}
affixes-thundering-name-bb23e538da =
    { $gender ->
        [f] Donnernde
        [n] Donnerndes
        [p] Donnernde
       *[m] Donnernder
    } { $name }
# Poacher's {}
affixes-trappers-name-af3d684286 =
    { $gender ->
        [f] Listige
        [n] Listiges
        [p] Listige
       *[m] Listiger
    } { $name }
# Vast {}
affixes-vast-name-ba41a587f1 =
    { $gender ->
        [f] Gewaltige
        [n] Gewaltiges
        [p] Gewaltige
       *[m] Gewaltiger
    } { $name }
# Virulent {}
affixes-virulent-name-b4ac326849 =
    { $gender ->
        [f] Giftige
        [n] Giftiges
        [p] Giftige
       *[m] Giftiger
    } { $name }
# Blinking {}
elites-blinking-name-fcc8dbb503 =
    { $gender ->
        [f] Springende
        [n] Springendes
        [p] Springende
       *[m] Springender
    } { $name }
# Blood-Drinking {}
elites-blood_drinking-name-95a9c0dd5c =
    { $gender ->
        [f] Bluttrinkende
        [n] Bluttrinkendes
        [p] Bluttrinkende
       *[m] Bluttrinkender
    } { $name }
# Fire-Trailing {}
elites-fire_trailing-name-e314514d7e =
    { $gender ->
        [f] Flammende
        [n] Flammendes
        [p] Flammende
       *[m] Flammender
    } { $name }
# Frenzied {}
elites-frenzied-name-54149c1289 =
    { $gender ->
        [f] Rasende
        [n] Rasendes
        [p] Rasende
       *[m] Rasender
    } { $name }
# Grave-Waking {}
elites-grave_waking-name-67ee0d67e6 =
    { $gender ->
        [f] Totenweckende
        [n] Totenweckendes
        [p] Totenweckende
       *[m] Totenweckender
    } { $name }
# Ironhide {}
elites-ironhide-name-748dec8291 =
    { $gender ->
        [f] Eisenhäutige
        [n] Eisenhäutiges
        [p] Eisenhäutige
       *[m] Eisenhäutiger
    } { $name }
# Pack-Warding {}
elites-pack_warding-name-b12ec5d787 =
    { $gender ->
        [f] Schirmende
        [n] Schirmendes
        [p] Schirmende
       *[m] Schirmender
    } { $name }
# Plague-Spitting {}
elites-plague_spitting-name-4d90b1b3f0 =
    { $gender ->
        [f] Pestspeiende
        [n] Pestspeiendes
        [p] Pestspeiende
       *[m] Pestspeiender
    } { $name }
# Rat-Ridden {}
elites-rat_ridden-name-4232bc5a34 =
    { $gender ->
        [f] Rattenverseuchte
        [n] Rattenverseuchtes
        [p] Rattenverseuchte
       *[m] Rattenverseuchter
    } { $name }
# Rimebound {}
elites-rimebound-name-c2f6efbc40 =
    { $gender ->
        [f] Bereifte
        [n] Bereiftes
        [p] Bereifte
       *[m] Bereifter
    } { $name }
# Storm-Calling {}
elites-storm_calling-name-6c387d13b6 =
    { $gender ->
        [f] Sturmrufende
        [n] Sturmrufendes
        [p] Sturmrufende
       *[m] Sturmrufender
    } { $name }
# Web-Spinning {}
elites-web_spinning-name-1edeecc8bc =
    { $gender ->
        [f] Netzspinnende
        [n] Netzspinnendes
        [p] Netzspinnende
       *[m] Netzspinnender
    } { $name }
# Blade-Whirling {}
elites-whirling-name-0186c6d347 =
    { $gender ->
        [f] Klingenwirbelnde
        [n] Klingenwirbelndes
        [p] Klingenwirbelnde
       *[m] Klingenwirbelnder
    } { $name }
# Heirloom {}
rarities-rare-names-c59967e1c2 =
    { $gender ->
        [f] Altehrwürdige
        [n] Altehrwürdiges
        [p] Altehrwürdige
       *[m] Altehrwürdiger
    } { $name }
# Masterwork {}
rarities-rare-names-cd06611979 =
    { $gender ->
        [f] Meisterliche
        [n] Meisterliches
        [p] Meisterliche
       *[m] Meisterlicher
    } { $name }
# Kingsguard {}
rarities-rare-names-b9c61e24e6 = { $name } der Königsgarde
# Dusk-forged {}
rarities-rare-names-03a351a728 =
    { $gender ->
        [f] Dämmergeschmiedete
        [n] Dämmergeschmiedetes
        [p] Dämmergeschmiedete
       *[m] Dämmergeschmiedeter
    } { $name }
# Oathsworn {}
rarities-rare-names-38ac95b861 =
    { $gender ->
        [f] Eidgeweihte
        [n] Eidgeweihtes
        [p] Eidgeweihte
       *[m] Eidgeweihter
    } { $name }
# Bellfounder's {}
rarities-rare-names-65c40f3246 = { $name } des Glockengießers
# The watch calls
quest_begun-f2ed8dcb22 = Die Wache ruft
# Beaten off
quest_done-1e621c4007 = Abgewehrt
# {kills} of the enemy slain in {time}
victory_tally-fee2b085e7 = { $kills } Feinde erschlagen in { $time }
# The Siege of Emberwick
game-title-1181212978 = Die Belagerung von Emberwick
# Three gates, three hundred men, and ten minutes until dawn.
game-tagline-ba9c7ccadd = Drei Tore, dreihundert Mann und zehn Minuten bis zum Morgen.
# The barrow has emptied, and the gates are broken. If the ward bell still rings at dawn, the dead must sleep again. The levy waits in the square, knight: lead it.
game-prologue-edef616d2f = Das Hügelgrab ist leer, und die Tore sind geborsten. Läutet die Bannglocke im Morgengrauen noch, müssen die Toten wieder schlafen. Das Aufgebot wartet auf dem Platz, Ritter: Führe es.
# Archer
characters-archer-name-bbbc0f3337 = Bogenschütze
    .gender = m
# Shoots over the spears, and does not last without them.
characters-archer-description-ee4b6f3332 = Schießt über die Speere hinweg und hält ohne sie nicht lange.
# Beacon
characters-beacon-name-a394b8803d = Leuchtfeuer
    .gender = n
# Bell Sister
characters-bell_sister-name-2b2a2695b9 = Glockenschwester
    .gender = f
# Heals the most hurt of those near her.
characters-bell_sister-description-e3ecf70597 = Heilt den am schwersten Verletzten in ihrer Nähe.
# Spearman
characters-spearman-name-248cfe27c1 = Speerträger
    .gender = m
# Armoured, and strikes from the second rank too.
characters-spearman-description-344ee3c7c0 = Gepanzert, und sticht auch aus der zweiten Reihe zu.
# Attack
skills-captains_blow-name-c8e92a1b7a = Angriff
# A wide swing that strikes everything in front of you and throws it back.
skills-captains_cleave-description-51f6314a9e = Ein weiter Hieb, der alles vor dir trifft und zurückwirft.
# Rush out of danger, or into it: whatever stops you is left stunned.
skills-captains_dash-description-a5a46213dd = Stürme aus der Gefahr oder hinein: Was dich aufhält, bleibt betäubt zurück.
# Bursts on the first thing that it meets and burns all who stand near.
skills-captains_fireball-description-642e6cf530 = Birst am ersten Hindernis und verbrennt alle in der Nähe.
# A ring of ice that bites everything round you and slows it for four seconds.
skills-captains_nova-description-b93c2c7db2 = Ein Ring aus Eis, der alles um dich beißt und vier Sekunden lang verlangsamt.
# Mend
skills-mend-name-be033ce174 = Heilen
# Thrust
skills-thrust-name-436608b291 = Stoß
# Volley
skills-volley-name-2041042c60 = Salve
# Mana Potion
items-mana_potion-name-0199239453 = Manatrank
# Restores most of your mana.
items-mana_potion-description-a0aafbd33e = Stellt den Großteil deines Manas wieder her.
# Beaten down
statuses-beaten-name-f61af9ad9f = Niedergeschlagen
# The enemy takes you for dead.
statuses-beaten-description-98f6be78c0 = Der Feind hält dich für tot.
# While it burns, the farms send men.
characters-beacon-lines-e98a46a74c = Solange es brennt, schicken die Höfe Männer.
# It must ring until dawn.
characters-ward_bell-lines-41c9e9a3ff = Sie muss bis zum Morgen läuten.
# Bowmen on the east road
quests-bowmen-name-039bedbcc1 = Schützen auf der Oststraße
# Break the bowmen at the east gate
quests-bowmen-steps-4f49e55cc0 = Zerschlage die Schützen am Osttor
# Ogres on the south road
quests-brutes-name-f2fc5254b9 = Oger auf der Südstraße
# Bring down the ogres at the south gate
quests-brutes-steps-77ef07c3e3 = Fälle die Oger am Südtor
# Drums in the east
quests-feint-name-7071e11488 = Trommeln im Osten
# Meet them at the east gate
quests-feint-steps-05a0540874 = Stelle sie am Osttor
# A feint! They come from the west
quests-flank-name-1a98a71820 = Eine Finte! Sie kommen von Westen
# Get back to the west gate
quests-flank-steps-3ff8af7b98 = Zurück zum Westtor
# The whole host, at every gate
quests-host-name-ebd39eb156 = Das ganze Heer, an jedem Tor
# Slay the Barrow King, or hold until dawn
quests-host-steps-6992f3031e = Erschlage den Hügelkönig, oder halte bis zum Morgen
# A swarm from the west
quests-swarm-name-892a9364bf = Ein Schwarm aus dem Westen
# Hold the west gate
quests-swarm-steps-0e186210d0 = Halte das Westtor
# Wolves on the south road
quests-wolves-name-121193ec4d = Wölfe auf der Südstraße
# Hold the south gate
quests-wolves-steps-9dfc6019a9 = Halte das Südtor
# The bell is down, and nothing now will send the dead to sleep. Meet them in the gates, where few can fight at once, and keep the beacons alight.
ending-5489a07184 = Die Glocke ist gefallen, und nichts schickt die Toten mehr in den Schlaf. Stelle sie in den Toren, wo nur wenige zugleich kämpfen können, und halte die Leuchtfeuer am Brennen.
# Bowmen, east
timer-e91e8a042a = Schützen, Ost
# Their bows outreach your spears. Answer with your own, or charge them.
say-646e3aeecc = Ihre Bogen reichen weiter als deine Speere. Antworte mit deinen eigenen, oder stürme sie.
# Ogres, south
timer-0e7338a102 = Oger, Süd
# Select archers and right click an ogre, and they will all shoot at it.
say-37447b1578 = Wähle Schützen und rechtsklicke auf einen Oger, dann schießen alle auf ihn.
# The sun clears the trees with the bell still ringing, and the dead drop where they stand.
ending-6fc6586fe3 = Die Sonne steigt über die Bäume, die Glocke läutet noch, und die Toten fallen, wo sie stehen.
# Dawn
timer-716d602787 = Morgengrauen
# The east beacon is out. No more men will come to it.
say-bdbab6f3f9 = Das östliche Leuchtfeuer ist aus. Dorthin kommen keine Männer mehr.
# Drums, east
timer-46447232cb = Trommeln, Ost
# A great noise, and little dust. Keep a company in hand.
say-8f0302e2d4 = Viel Lärm und wenig Staub. Halte eine Kompanie zurück.
# The main body, west
timer-5640b0fb28 = Hauptmacht, West
# The whole host
timer-fc7abddcf4 = Das ganze Heer
# Every man who can walk has come. Share them among the three gates.
say-320617ed07 = Jeder Mann, der gehen kann, ist gekommen. Verteile sie auf die drei Tore.
# The Barrow King falls, and his host falls with him. The bell is still ringing when the sun comes up.
ending-5e9730e241 = Der Hügelkönig fällt, und sein Heer mit ihm. Die Glocke läutet noch, als die Sonne aufgeht.
# The south beacon is out. No more men will come to it.
say-67ad47b4f0 = Das südliche Leuchtfeuer ist aus. Dorthin kommen keine Männer mehr.
# A swarm, west
timer-62a6d80727 = Schwarm, West
# The beacons have brought men from the farms. Keep all three alight.
say-2bca620fa4 = Die Leuchtfeuer haben Männer von den Höfen gerufen. Halte alle drei am Brennen.
# The west beacon is out. No more men will come to it.
say-c2869b60cb = Das westliche Leuchtfeuer ist aus. Dorthin kommen keine Männer mehr.
# Wolves, south
timer-49ac5af18d = Wölfe, Süd
# Form up just inside the gate, where few of them can fight at once.
say-b8d78fa0f4 = Stellt euch gleich hinter dem Tor auf, wo nur wenige von ihnen zugleich kämpfen können.
# The bell is cracking!
say-54ee698bfa = Die Glocke bekommt Risse!
# You are beaten down. Your men still hear your orders.
say-6e16809442 = Du bist niedergeschlagen. Deine Männer hören deine Befehle noch.
# They are at the bell!
say-c867669287 = Sie sind an der Glocke!
# The Gates of Emberwick
maps-siege_tmj-title-796092b5e1 = Die Tore von Emberwick
# Graphics, on restart
setting_backend-4791e04241 = Grafik, nach Neustart
# Automatic
backend_auto-a42953f102 = Automatisch
# Vulkan
backend_vulkan-8f4ba5f6b4 = Vulkan
# DirectX 12
backend_dx12-45ba1eac83 = DirectX 12
# OpenGL
backend_opengl-406f21be2e = OpenGL
# {percent}%
percent-e1e54d0e41 = { $percent } %
# You have found none yet
waypoint_none-3d60c4d33c = Du hast noch keinen gefunden
