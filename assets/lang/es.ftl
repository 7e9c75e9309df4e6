### The Silent Bell in Spanish. Model-translated, and not reviewed by a native speaker.

# friends and foes
affects_all-e141ceee3f = a amigos y enemigos
# anyone
affects_all_one-954504dbe7 = a cualquiera
# corpses
affects_corpses-d9dd31349d = a cadáveres
# a corpse
affects_corpses_one-308e12c080 = a un cadáver
# enemies
affects_enemies-bb6b9e2afc = a enemigos
# an enemy
affects_enemies_one-6d81e62833 = a un enemigo
# allies
affects_friends-7ac3dc9fba = a aliados
# an ally
affects_friends_one-a8dc971364 = a un aliado
# minions
affects_summons-84afe23871 = a esbirros
# a minion
affects_summons_one-a544538f1a = a un esbirro
# {count} days ago
age_days-55d8de1b73 =
    hace { $count } { $count ->
        [one] día
       *[other] días
    }
# {count} hours ago
age_hours-ec5578bf68 =
    hace { $count } { $count ->
        [one] hora
       *[other] horas
    }
# {count} min ago
age_minutes-f341a4f8d8 = hace { $count } min
# just now
age_now-3ba8ab5107 = ahora mismo
# Under attack! ({key})
alert-e09e020a10 = ¡Nos atacan! ({ $key })
# The game could not be saved: {reason}
# Leave without saving?
ask_leave_unsaved-02f4120a0e =
    No se ha podido guardar la partida: { $reason }
    ¿Salir sin guardar?
# The game that you are playing could not be saved: {reason}
# Load without saving it?
ask_load_unsaved-619e7799a4 =
    No se ha podido guardar la partida en curso: { $reason }
    ¿Cargar sin guardarla?
# Replace the game in {slot}?
ask_overwrite-ccf3a5a133 = ¿Reemplazar la partida de { $slot }?
# All {points} points:
attribute_all-fb46afafab = Los { $points } puntos:
# Each point:
attribute_each-e167aaa295 = Cada punto:
# Sort
bag_sort-da0da26efc = Ordenar
# {click} to choose a skill
bar_empty-d93c595cbb = { $click } para elegir una habilidad
# {key}: your ordinary attack
bar_left-1161193233 = { $key }: tu ataque normal
# {key}: the skill last used
bar_right-0912715991 = { $key }: la última habilidad usada
# {amount}% {stat}
bonus_percent-147decbd3a = { $amount } % { $stat }
# {amount} {stat}
bonus_plain-4340ec6dfc = { $amount } { $stat }
# {amount} s {stat}
bonus_seconds-47dcc488f5 = { $amount } s { $stat }
# You know no skills yet.
book_empty-74abb2b839 = Aún no conoces ninguna habilidad.
# Drag a skill to the bar, or point at it and press its key. Right click a place in the bar to empty it.
book_help-9e95943586 = Arrastra una habilidad a la barra, o señálala y pulsa su tecla. Un clic derecho vacía una casilla de la barra.
# {click} takes a skill, and {click} on the bar puts it there. {right_click} on a place in the bar empties it.
book_help_keys-11d9dcfc06 = { $click } toma una habilidad, y { $click } en la barra la coloca. { $right_click } vacía una casilla de la barra.
# Click a skill to put it in the marked place.
book_pick-48a0029f39 = Haz clic en una habilidad para ponerla en la casilla marcada.
# {click} puts a skill in the marked place.
book_pick_keys-eeb4ecaaf0 = { $click } pone una habilidad en la casilla marcada.
# Backspace
cap_backspace-8ac6495980 = Retroceso
# Delete
cap_delete-d69f14d9be = Supr
# End
cap_end-21c81711b2 = Fin
# Enter
cap_enter-c3b6c6158c = Intro
# Home
cap_home-96f4a4f99c = Inicio
# Insert
cap_insert-e5c9b9a93d = Insert
# LMB
cap_lmb-e4a8233d82 = Clic izq.
# MMB
cap_mmb-6c29919421 = Rueda
# PageDown
cap_pagedown-ffc160d671 = Av Pág
# PageUp
cap_pageup-56c9d7423b = Re Pág
# RMB
cap_rmb-590394a03f = Clic der.
# Space
cap_space-e8a9e60c6c = Espacio
# {health} health
class_health-ed9029761c = { $health } de vida
# Uses {resources}
class_uses-57b2f111cf = Usa { $resources }
# Click
click-a952059660 = Clic
# {count} × {name}
counted-82bdd3a3a7 = { $count } × { $name }
# The last game ended unexpectedly. Its recording is in {file}
crashed-cebcecb4bc = La última partida terminó de forma inesperada. Su grabación está en { $file }
# Damage
damage-5a577734c8 = Daño
# {type} damage
damage_of_type-e20d66859c = daño de { $type }
# {amount} damage
damage_plain-191182f200 = { $amount } de daño
# {amount} as damage
damage_share-f758f9f6a1 = { $amount } como daño
# {amount} as {type} damage
damage_share_typed-86f1e450da = { $amount } como daño de { $type }
# {type} damage taken
damage_taken_of_type-7705908691 = daño de { $type } recibido
# {amount} {type} damage
damage_typed-a91fa8c63d = { $amount } de daño de { $type }
# Slain by {name}.
death_by-42a4dac776 = Te ha matado: { $name }
# Your wounds will mend, for {percent}% of your gold.
death_text-ab0cc598dd = Tus heridas sanarán, por el { $percent } % de tu oro.
# What hurt you at the last
death_wounds-aeb30a51df = Lo último que te hirió
# .
decimal_mark-810825522b = ,
# Advancing
doing_attack_move-132ea38a0b = Avanzando
# Attacking
doing_focus-32fe0c6e24 = Atacando
# Following
doing_follow-ae595e9b7c = Siguiendo
# Holding position
doing_hold-48e8569673 = Manteniendo la posición
# Marching
doing_move-65d47501d2 = En marcha
# On patrol
doing_patrol-2710b71657 = De patrulla
# On guard
doing_stop-0cf98d08bb = En guardia
# for each enemy near {who}
each_enemies-a826e2d3da = por cada enemigo cercano { $who }
# for each ally near {who}
each_friends-7ef98030da = por cada aliado cercano { $who }
# for each {name} carried
each_items-b9858ee1eb = por cada { $name } que lleves
# for each point of {whose} {name}
each_resource-12a4251a6f = por cada punto de { $name }{ $whose }
# for each stack of {name} on {who}
each_stacks_of-b60e9fc5a3 = por cada carga de { $name } que afecte { $who }
# for each of {whose} minions
each_summons-3aad6e73f7 = por cada esbirro{ $whose }
# {words} after {seconds} s
effect_after-34cfa8315a = { $words } tras { $seconds } s
# {words} at {whom}
effect_aimed-6f479b7c72 = { $words } apuntando { $whom }
# missiles and lasting ground
effect_anything_cast-2a181a95bc = proyectiles y efectos de suelo
# inflicts {name} on {whom}
effect_apply-f3ba45fdfa = aplica { $name } { $whom }
# {amount} and, where each was, {name}
effect_at_each-e3749a3d41 = { $amount } y, donde estaba cada uno, { $name }
# casts {name}
effect_cast-1ea409d1fe = lanza { $name }
# casts {name} ({amount})
effect_cast_for-e617fb8e94 = lanza { $name } ({ $amount })
# casts {name}, with {amount}% of its damage
effect_cast_with-316ba36baa = lanza { $name } con el { $amount } % de su daño
# {words} ({chance}% chance)
effect_chance-b1af3703a8 = { $words } ({ $chance } % de probabilidad)
# shuts a door or a chest
effect_close-de9115843f = cierra una puerta o un cofre
# uses the item up, and gives its powers to {whom}
effect_consume-beb0cb205c = consume el objeto y otorga sus poderes { $whom }
# offers crafting
effect_craft-1061ef05ed = ofrece artesanía
# deals {amount} to {whom}
effect_damage-755456c6f7 = inflige { $amount } { $whom }
# sets the difficulty to {name}
effect_difficulty-d67f5fb785 = cambia la dificultad a { $name }
# removes {name} from {whom}
effect_dispel-ddf71be438 = quita { $name } { $whom }
# removes {name} from {whom}, up to {amount} stacks
effect_dispel_stacks-f38b3922e0 = quita hasta { $amount } cargas de { $name } { $whom }
# drops treasure
effect_drop-67a4e7a487 = suelta un tesoro
# for {amount} in the bag, {name}
effect_each_in_bag-b3dabb2a42 = por { $amount } de la bolsa, { $name }
# for {amount} in the stash, {name}
effect_each_in_stash-c12ae0cf2f = por { $amount } del alijo, { $name }
# for {amount} on the ground nearby, {name}
effect_each_on_ground-04ea65b872 = por { $amount } del suelo cercano, { $name }
# for {amount} worn by {whom}, {name}
effect_each_worn-5521946545 = por { $amount } que vista { $whom }, { $name }
# gives {amount} gold
effect_earn-78c9e55048 = da { $amount } de oro
# {one}; otherwise {other}
effect_else-be064ecdbb = { $one }; si no, { $other }
# destroys enemies' {name} within {amount} paces
effect_erase-be2ad39460 = destruye { $name } del enemigo en { $amount } pasos
# ends your {name} within {amount} paces
effect_erase_own-f60d3dd517 = pone fin a tus { $name } en { $amount } pasos
# swaps {amount} with {name}
effect_exchange-b9c8d58a00 = intercambia { $amount } con { $name }
# gives {amount} experience
effect_experience-97cd575aca = da { $amount } de experiencia
# fails the quest {name}
effect_fail-670f7094ce = hace fracasar la misión { $name }
# makes {whom} follow
effect_follow-49c588dbe2 = ordena seguirte { $whom }
# takes {amount} experience
effect_forget-e2ac7d6ba6 = quita { $amount } de experiencia
# {name}, from {whom}
effect_from-0c10a4b297 = { $name }, junto { $whom }
# gives {whom} {amount} {name}
effect_gain-cd505c7c6b = da { $amount } de { $name } { $whom }
# gives {name}
effect_give-e79818225d = da { $name }
# sends {whom} to {name}
effect_go-602a0792df = envía { $whom } hacia { $name }
# gives {whom} {name}
effect_grant-4e64ddaec0 = otorga { $name } { $whom }
# heals {whom} for {amount} health
effect_heal-70230eaa38 = cura { $amount } de vida { $whom }
# restores the whole party
effect_heal_party-d5d2dad85d = cura a todo el grupo
# heals {whom} for {amount}
effect_heal_share-164f3828f8 = cura { $amount } { $whom }
# {words} if {condition}
effect_if-f1e5c82e7d = { $words } si { $condition }
# makes {whom} side with {name}
effect_join-fce1c3cb22 = pone { $whom } del lado de { $name }
# destroys {whom}
effect_kill-b0af954c06 = destruye { $whom }
# {words} for {seconds} s
effect_lasting-596944a1fc = { $words } durante { $seconds } s
# gives the item's powers to {whom}
effect_lend-440db90e92 = otorga los poderes del objeto { $whom }
# shakes treasure out of {whom}
effect_loot-275773adb6 = saca un tesoro { $whom }
# takes {amount} {name} from {whom}
effect_lose-a9863b913c = quita { $amount } de { $name } { $whom }
# loses the game
effect_lose_game-1febb1b926 = pierde la partida
# does nothing
effect_nothing-e304ce1fa1 = no hace nada
# opens a door or a chest
effect_open-ec94c96bbe = abre una puerta o un cofre
# costs {amount} gold
effect_pay-1b70315288 = cuesta { $amount } de oro
# makes peace between {name}
effect_peace-926a884172 = hace la paz entre { $name }
# at random, {name}
effect_pick-70c73e2ed8 = al azar, { $name }
# gives {whom} {amount} attribute points
effect_points-485bc72e48 = da { $amount } puntos de atributo { $whom }
# gives {whom} an attribute point
effect_points_one-b7b292df59 = da un punto de atributo { $whom }
# pulls {whom} closer
effect_pull-c9fe6768f7 = atrae { $whom }
# knocks {whom} back
effect_push-8f3eac702d = repele { $whom }
# puts the item in the bag
effect_put_bag-d5b6ce7a32 = guarda el objeto en la bolsa
# drops the item
effect_put_ground-357be3e494 = suelta el objeto
# puts the item in the stash
effect_put_stash-c3d3a1ba90 = guarda el objeto en el alijo
# raises {whom} with {amount}% health, to serve
effect_raise-cf1acc3b21 = alza { $whom } con el { $amount } % de vida, a tu servicio
# repeats the skill for {amount}% damage
effect_recast-92692f0b8e = repite la habilidad con el { $amount } % del daño
# resets the cooldown of {name}
effect_recharge-87829eeaac = reinicia la recarga de { $name }
# shortens the cooldown of {name} by {amount} s
effect_recharge_by-053ff24ef1 = acorta { $amount } s la recarga de { $name }
# makes {whom} vanish
effect_remove-e1b5384b09 = hace desaparecer { $whom }
# {words} every {seconds} s, {times} times
effect_repeated-ab7556e4e6 = { $words } cada { $seconds } s, { $times } veces
# gives {whom} back all spent points
effect_respec-51d8c57f24 = devuelve { $whom } todos los puntos gastados
# brings back the monsters of {name}
effect_restock-039ad87524 = hace volver a los monstruos de { $name }
# revives {whom} with {amount}% health
effect_revive-8eec18115e = revive { $whom } con el { $amount } % de vida
# opens the shop
effect_shop-647b084949 = abre la tienda
# slows {whom} by {amount}%
effect_slow-94518f33d5 = ralentiza { $whom } un { $amount } %
# brings in {name}
effect_spawn-83642014b6 = trae a { $name }
# begins a conversation
effect_speech-04eba557df = inicia una conversación
# spreads {name} from {whom} to {amount}
effect_spread-2c7dbc551d = propaga { $name } que afecte { $whom } { $amount }
# opens the stash
effect_stash-bacd1a7f49 = abre el alijo
# makes {whom} stay
effect_stay-598429f5e3 = ordena esperar { $whom }
# stuns {whom}
effect_stun-c0f4d20036 = aturde { $whom }
# summons {name}
effect_summon-acfe136502 = invoca: { $name }
# {words} (up to {most} at once)
effect_summon_most-293e51369a = { $words } (hasta { $most } a la vez)
# changes places with {whom}
effect_swap-7bc18c8dc5 = cambia el sitio { $whom }
# uses up {name}
effect_take-cd55192edb = consume { $name }
# gives {whom} {amount} talent points
effect_talent_points-dcc023d9aa = da { $amount } puntos de talento { $whom }
# gives {whom} a talent point
effect_talent_points_one-9e716a9576 = da un punto de talento { $whom }
# teleports {whom}
effect_teleport-d2f4147d55 = teletransporta { $whom }
# starts a countdown of {amount} s: {name}
effect_timer-37ea413148 = inicia una cuenta atrás de { $amount } s: { $name }
# {words}, {times} times
effect_times-81ebc1d7df = { $words }, { $times } veces
# takes the party to town
effect_town-d62ee1e0b7 = lleva al grupo al pueblo
# takes the party to {name}
effect_travel-7c51c9768d = lleva al grupo a { $name }
# {words} twice
effect_twice-df57babf9d = { $words } dos veces
# sets {name} at war
effect_war-72a5e48a3f = enfrenta a { $name }
# offers a journey to a waypoint
effect_waypoints-4ed4aea768 = ofrece viajar a un punto de ruta
# wins the game
effect_win-8c864dcd78 = gana la partida
# Elite
elite-6862872dc4 = Élite
# Farewell.
end_talk-b9d3e7e03d = Adiós.
# for every {count} of {whose} {name}
every_resource-cd4c793dd8 = por cada { $count } de { $name }{ $whose }
# every skill
every_skill-5629778ac4 = todas las habilidades
# Experience: {now} of {needed}
experience-f52f76921f = Experiencia: { $now } de { $needed }
# {name} — {facts}.
explained-3650e9e13b = { $name }: { $facts }.
# Chest
fixture_chest-29e52e92ed = Cofre
# Door
fixture_door-45810a316f = Puerta
# {one} + {other}
formula_add-9a2dea5dfe = { $one } + { $other }
# {one} is at least {other}
formula_at_least-0ae8be0a91 = { $one } es al menos { $other }
# {one} is at most {other}
formula_at_most-5bae88941b = { $one } es como mucho { $other }
# {one} ÷ {other}
formula_divide-eb4c89bd09 = { $one } ÷ { $other }
# {one} is {other}
formula_equal-30f443714f = { $one } es { $other }
# {one}, rounded down to a multiple of {other}
formula_floor-5d982ea652 = { $one }, redondeado hacia abajo a un múltiplo de { $other }
# {one} is below {other}
formula_less-f9cf8035db = { $one } es menor que { $other }
# the greater of {one} and {other}
formula_max-9559fc1568 = el mayor entre { $one } y { $other }
# the lesser of {one} and {other}
formula_min-c657a4357f = el menor entre { $one } y { $other }
# {one} is above {other}
formula_more-a5c64c171f = { $one } es mayor que { $other }
# {one} × {other}
formula_multiply-4c92771283 = { $one } × { $other }
# {one} to {other}
formula_random-3f521dca45 = de { $one } a { $other }
# the remainder of {one} ÷ {other}
formula_remainder-0bdf947eec = el resto de { $one } ÷ { $other }
# {percent}% of {whole}
formula_share-f178751ee3 = el { $percent } % de { $whole }
# {one} − {other}
formula_subtract-bcecce96fe = { $one } − { $other }
# {one} is not {other}
formula_unequal-a3c5e1397d = { $one } no es { $other }
# varies with {name}
formula_varies-bdc6af930b = según { $name }
# Double click to play
frame_to_play-41b3ce00b3 = Doble clic para controlar
# {click} twice to play
frame_to_play_keys-dbdedf1618 = { $click } dos veces para controlar
# Received: {name}
gained-18ab4ccb4a = Recibido: { $name }
# {gold} gold
gold-0d731ae1f4 = { $gold } de oro
# adds {amount} {new} damage to each hit
grant_adds-b41b2fc806 = añade { $amount } de daño de { $new } a cada golpe
# takes {amount} {new} damage more from each hit
grant_adds_taken-ff6765caf8 = recibe { $amount } más de daño de { $new } por golpe
# all
grant_any_type-0ef4991959 = todo tipo
# aura for {whom} within {radius} paces: {name}
grant_aura-52a1d55694 = aura { $whom } en { $radius } pasos: { $name }
# {percent}% of {old} damage is dealt as {new}
grant_converts-9d3e845951 = el { $percent } % del daño de { $old } se inflige como daño de { $new }
# {percent}% of {old} damage is taken as {new}
grant_converts_taken-c1f8088091 = el { $percent } % del daño de { $old } se recibe como daño de { $new }
# deals {percent}% of {old} damage as extra {new}
grant_extra-cc5fd6321d = inflige el { $percent } % del daño de { $old } como daño extra de { $new }
# takes {percent}% of {old} damage as extra {new}
grant_extra_taken-c3642e02c9 = recibe el { $percent } % del daño de { $old } como daño extra de { $new }
# immune to {name}
grant_immune-369d0202cb = inmune a { $name }
# skills cost {new} in place of {old}
grant_pays-e9031c14a0 = las habilidades cuestan { $new } en vez de { $old }
# {old} becomes {new}
grant_replace-e34bb18978 = { $old } pasa a ser { $new }
# grants {name}
grant_skill-8101a26eee = otorga { $name }
# Click to select, and twice to go there. Ctrl + click sets the group, and Shift + click adds to it.
group_help-5bc6b3d45f = Un clic selecciona, y dos te llevan allí. Ctrl + clic define el grupo, y Mayús + clic le añade unidades.
# {click} to select, and twice to go there
group_help_keys-2e8c5ad261 = { $click } para seleccionar, y dos veces para ir allí
# {name}: {words}
headed-970c8c94b6 = { $name }: { $words }
# Health
health-30101dd2f4 = Vida
# Ctrl + {group_1} makes the selection a group. {group_1} selects it again, and twice goes there.
hint_army_groups-4fa76eaa5c = Ctrl + { $group_1 } convierte la selección en un grupo. { $group_1 } vuelve a seleccionarlo, y dos veces te lleva allí.
# The right trigger with {group_1} makes the selection a group. {group_1} selects it again, and twice goes there.
hint_army_groups_pad-64b7a310ce = El gatillo derecho con { $group_1 } convierte la selección en un grupo. { $group_1 } vuelve a seleccionarlo, y dos veces te lleva allí.
# Drag with the right button to draw a battle line. Drawn to the right, it faces up.
hint_army_line-3ab6247055 = Arrastra con el botón derecho para trazar una línea de batalla. Trazada hacia la derecha, mira hacia arriba.
# Hold {secondary} and move the pointer to draw a battle line. Drawn to the right, it faces up.
hint_army_line_pad-d4096c21e8 = Mantén { $secondary } y mueve el puntero para trazar una línea de batalla. Trazada hacia la derecha, mira hacia arriba.
# Look round by the window's edges, the middle button or the minimap. The wheel zooms, and {look_at_hero} goes back to the hero.
hint_army_look-da0d94ad5b = Mira alrededor con los bordes de la ventana, el botón central o el minimapa. La rueda acerca, y { $look_at_hero } vuelve al héroe.
# The right stick looks round, and zooms with the left trigger held. {look_at_hero} goes back to the hero.
hint_army_look_pad-be32ec44a4 = La palanca derecha mira alrededor, y acerca con el gatillo izquierdo pulsado. { $look_at_hero } vuelve al héroe.
# {secondary} sends them. To have them fight on the way, press {attack_move} and click. Hold Shift to queue orders.
hint_army_order-8a8a0380fe = { $secondary } los envía. Para que luchen por el camino, pulsa { $attack_move } y haz clic. Mantén Mayús para encadenar órdenes.
# {secondary} sends them. To have them fight on the way, press {attack_move} and then {primary}.
hint_army_order_pad-85222a11e2 = { $secondary } los envía. Para que luchen por el camino, pulsa { $attack_move } y luego { $primary }.
# {pause} pauses the battle. You can still look round and give orders.
hint_army_pause-2032766855 = { $pause } pausa la batalla. Puedes seguir mirando y dando órdenes.
# Drag a box round soldiers to select them. A double click selects all of a kind, and {select_army} the whole army.
hint_army_select-b6e4698d7c = Traza un recuadro sobre los soldados para seleccionarlos. Un doble clic selecciona a todos los de un tipo, y { $select_army } a todo el ejército.
# The left stick moves the pointer. Hold {primary} to draw a box round soldiers. {select_army} selects the whole army.
hint_army_select_pad-3a6902dec3 = La palanca izquierda mueve el puntero. Mantén { $primary } para trazar un recuadro sobre los soldados. { $select_army } selecciona a todo el ejército.
# {select_hero} selects your hero. Its skills are used at the pointer, with {skill_1} and the keys beside it.
hint_army_skills-f088b34856 = { $select_hero } selecciona a tu héroe. Sus habilidades se usan en el puntero, con { $skill_1 } y las teclas contiguas.
# {select_hero} selects your hero. Its skills are used at the pointer, with {skill_1} and the buttons beside it.
hint_army_skills_pad-b578bccdf3 = { $select_hero } selecciona a tu héroe. Sus habilidades se usan en el puntero, con { $skill_1 } y los botones contiguos.
# {primary} on a monster to attack it. Hold Shift to strike without moving.
hint_attack-3a8f1abcfd = { $primary } en un monstruo para atacarlo. Mantén Mayús para golpear sin moverte.
# Hold {primary} to attack the nearest monster. The right stick picks another.
hint_attack_pad-225b1c1b6d = Mantén { $primary } para atacar al monstruo más cercano. La palanca derecha elige otro.
# Press {bag} for your inventory, and right click an item to wear it.
hint_bag-74b7f12685 = Pulsa { $bag } para abrir el inventario, y equipa un objeto con clic derecho.
# Press {bag} for your inventory, and wear what you have found.
hint_bag_pad-17f14899a8 = Pulsa { $bag } para abrir el inventario, y equipa lo que has encontrado.
# To use a skill, aim with the pointer and press the key shown on its icon.
hint_bar-45f53db189 = Para usar una habilidad, apunta con el puntero y pulsa la tecla de su icono.
# To use a skill, press the button shown on its icon. The right stick aims it.
hint_bar_pad-7a29cad8a0 = Para usar una habilidad, pulsa el botón de su icono. La palanca derecha apunta.
# {next_unit} or Ctrl-drag selects companions. {secondary} then sends them, and {regroup} calls them back.
hint_companions-1a86519a73 = { $next_unit } o arrastrar con Ctrl selecciona compañeros. { $secondary } los envía, y { $regroup } los llama de vuelta.
# {attack_move} sends your companions at your target, {hold} has them stand, and {regroup} calls them back.
hint_companions_pad-c33bf72d75 = { $attack_move } envía a tus compañeros contra tu objetivo, { $hold } los detiene y { $regroup } los llama de vuelta.
# Some skills go on, or grow stronger, for as long as you hold their key.
hint_held-78c82e1358 = Algunas habilidades continúan, o ganan fuerza, mientras mantengas su tecla.
# Press {journal} to read your journal.
hint_journal-98135fe6e4 = Pulsa { $journal } para leer tu diario.
# {loot_filter} hides the names of lesser loot. Hold {labels} to see them all, even in a fight.
hint_labels-b3b7c316c7 = { $loot_filter } oculta los nombres del botín menor. Mantén { $labels } para verlos todos, incluso en combate.
# Hold {labels} to see the names of all loot, even in a fight.
hint_labels_pad-660c5a149e = Mantén { $labels } para ver los nombres de todo el botín, incluso en combate.
# {primary} on an item's name to pick it up. Gold is picked up as you pass.
hint_loot-421087ec1d = { $primary } en el nombre de un objeto para recogerlo. El oro se recoge al pasar.
# Walk up to an item and press {primary} to pick it up. Gold is picked up as you pass.
hint_loot_pad-5bc594aa1d = Acércate a un objeto y pulsa { $primary } para recogerlo. El oro se recoge al pasar.
# Press {map} for the map, or {overlay} to lay it over the view. The gold mark is your goal.
hint_map-428ed893b5 = Pulsa { $map } para ver el mapa, o { $overlay } para superponerlo. La marca dorada es tu objetivo.
# {primary} to walk, or use {up} {left} {down} {right}. The wheel zooms.
hint_move-6b60693b68 = { $primary } para caminar, o usa { $up } { $left } { $down } { $right }. La rueda acerca.
# The left stick walks, and the right stick aims.
hint_move_pad-78bf74b296 = La palanca izquierda camina, y la derecha apunta.
# You can raise your attributes. Press {character}.
hint_points-97ae172351 = Puedes mejorar tus atributos. Pulsa { $character }.
# You are badly hurt. Press {belt_1} to drink a potion.
hint_potion-1d4f232503 = Tus heridas son graves. Pulsa { $belt_1 } para beber una poción.
# Press {skill_book} to put your skills on keys and mouse buttons.
hint_skill_book-d0e033ee1b = Pulsa { $skill_book } para asignar tus habilidades a teclas y botones.
# Press {skill_book} to put your skills on buttons.
hint_skill_book_pad-882d0e4bcf = Pulsa { $skill_book } para asignar tus habilidades a botones.
# {skill_1} to {skill_4} use your skills at the pointer. {secondary} repeats the last one.
hint_skills-2f2b289f37 = De { $skill_1 } a { $skill_4 } usan tus habilidades en el puntero. { $secondary } repite la última.
# {skill_1}, {skill_2}, {skill_3} and {skill_4} use your skills. {secondary} repeats the last one.
hint_skills_pad-f1d753d2dd = { $skill_1 }, { $skill_2 }, { $skill_3 } y { $skill_4 } usan tus habilidades. { $secondary } repite la última.
# Press {take_control}, or double click a portrait, to play a companion.
hint_take_control-688e82bc03 = Pulsa { $take_control }, o haz doble clic en un retrato, para controlar a un compañero.
# Press {take_control} to play a companion.
hint_take_control_pad-23ea2c6c21 = Pulsa { $take_control } para controlar a un compañero.
# You can learn a talent. Press {talents}.
hint_talents-d3d3e04432 = Puedes aprender un talento. Pulsa { $talents }.
# Someone marked ! has news for you. {primary} on them to talk.
hint_talk-18f97fbabf = Quien lleva un ! tiene noticias para ti. { $primary } para hablar.
# Someone marked ! has news for you. Walk up and press {primary}.
hint_talk_pad-14386bb6ab = Quien lleva un ! tiene noticias para ti. Acércate y pulsa { $primary }.
# Buy back: {gold} gold
item_buy_back-27343ebbc8 = Recomprar: { $gold } de oro
# Works from the bag
item_carried-85c6185840 = Funciona desde la bolsa
# Also takes up: {slots}
item_covers-002e66e3cb = También ocupa: { $slots }
# {name} cannot wear this
item_does_not_suit-ad1e328c39 = { $name } no puede llevar esto
# Set with {name}
item_gem-9f8837d86f = Engarzado: { $name }
# In {slots}: {words}
item_inset-0b78b2a7b5 = En { $slots }: { $words }
# In a socket: {words}
item_inset_any-d4e14e4b98 = En un engarce: { $words }
# In other gear: {words}
item_inset_other-2902c249ca = En otro equipo: { $words }
# If worn instead:
item_instead-b111e44451 = Si lo equipas:
# Is not used up
item_lasting-db693e3d70 = No se consume
# Price: {gold} gold
item_price-e45e638ba7 = Precio: { $gold } de oro
# {name} ({worn} of {pieces} worn)
item_set-e480c157b2 = { $name } ({ $worn } de { $pieces })
# ({pieces}) {words}
item_set_bonus-1522d42a27 = ({ $pieces }) { $words }
# Empty sockets: {count}
item_sockets-f018abfde9 = Engarces vacíos: { $count }
# {click} to buy
item_to_buy-d82638ef6a = { $click } para comprar
# {right_click} to give to {name}
item_to_give-239fe9015e = { $right_click } para dárselo a { $name }
# {right_click} to use in the recipe
item_to_pick-1b6bd9e9cf = { $right_click } para usarlo en la receta
# {right_click} to take off
item_to_remove-2ccf124df4 = { $right_click } para quitar
# {right_click} to sell
item_to_sell-0c825226ad = { $right_click } para vender
# Drag onto gear with an empty socket
item_to_set-755d139855 = Arrástralo a un equipo con un engarce vacío
# {click} here, and then on gear with an empty socket
item_to_set_keys-2217c45d7e = { $click } aquí, y luego en un equipo con un engarce vacío
# {right_click} to put in the stash
item_to_stash-9602908263 = { $right_click } para guardar en el alijo
# {right_click} to take
item_to_take-80f6083345 = { $right_click } para tomar
# {right_click} to use
item_to_use-4f12bc8f44 = { $right_click } para usar
# {right_click} to wear
item_to_wear-89797c7824 = { $right_click } para equipar
# {right_click} to work on
item_to_work_on-eeda6c85eb = { $right_click } para trabajarlo
# Two-handed
item_two_handed-43be631106 = A dos manos
# Unidentified
item_unidentified-95f4b898d1 = Sin identificar
# Sells for {gold} gold
item_value-40a439f238 = Se vende por { $gold } de oro
# Equipped
item_worn-1095bdcdab = Equipado
# Worn by {name}
item_worn_by-dbc05d52fb = Lo lleva { $name }
# each item
items_all-10e649b0ea = cada objeto
# up to {most} of the items
items_most-e527262650 = hasta { $most } objetos
# one item
items_one-0a738406fb = un objeto
# Under way
journal_active-5add506eb9 = En curso
# Complete
journal_done-dfd4a59ac1 = Completada
# Nothing is written here yet.
journal_empty-c6025a59aa = Aún no hay nada escrito.
# Failed
journal_failed-bd7260bf69 = Fallida
# Notes
journal_notes-69cc864ef2 = Notas
# Sells the ordinary gear in the bag that is no better than what is worn. Any of it can be bought back.
junk_help-2b0fec9eac = Vende el equipo común de la bolsa que no sea mejor que el que llevas. Todo se puede recomprar.
# No junk to sell
junk_none-a99743f188 = No hay chatarra
# Sell junk: {count} for {gold} gold
junk_sell-c3ac60e412 = Vender chatarra: { $count } por { $gold } de oro
# Attack-move
key_attack_move-af1c890e46 = Avanzar atacando
# Inventory
key_bag-9ac5a1525a = Inventario
# Character
key_character-48e88e6a17 = Personaje
# Engine view
key_debug-e04b6cae38 = Vista del motor
# Move down
key_down-aab4ff8e28 = Abajo
# Focus
key_focus-6afa61a8db = Concentrar ataque
# Follow
key_follow-e160e1751f = Seguir
# Full screen
key_full_screen-f3385e3ad7 = Pantalla completa
# Drag the view
key_grab-3c52e76023 = Arrastrar la vista
# Group {number}
key_group-d10ab29a0f = Grupo { $number }
# Hold position
key_hold-508d63a9bb = Mantener posición
# Attack or use
key_interact-88377bdd34 = Atacar o usar
# Journal
key_journal-898c371554 = Diario
# Show all loot
key_labels-269073f65a = Mostrar todo el botín
# Move left
key_left-6a35f34ea6 = Izquierda
# Go to the alert
key_look_at_alert-d6d9bf3496 = Ir a la alerta
# Back to the hero
key_look_at_hero-2eecd69a2a = Volver al héroe
# Look down
key_look_down-4683463c0a = Mirar abajo
# Look left
key_look_left-de97b47984 = Mirar a la izquierda
# Look right
key_look_right-18fb82f6b7 = Mirar a la derecha
# Look up
key_look_up-3291257499 = Mirar arriba
# Loot filter
key_loot_filter-1bfe95acd7 = Filtro de botín
# Map
key_map-222f7fd6ab = Mapa
# Menu
key_menu-1a97ccb2f3 = Menú
# Move
key_move-1ae258e2d1 = Mover
# Select companions
key_next_unit-eae06704ad = Elegir compañeros
# Map over the view
key_overlay-27f22d6cce = Mapa superpuesto
# Patrol
key_patrol-3c8a84a22a = Patrullar
# Pause
key_pause-4ba5ff0308 = Pausa
# Main click
key_primary-7e28338542 = Clic principal
# Quick load
key_quick_load-fbbc93b6cf = Carga rápida
# Quick save
key_quick_save-9ba9e74ccf = Guardado rápido
# Follow me
key_regroup-4090d1cc10 = Seguidme
# Move right
key_right-37bbe741e6 = Derecha
# Second click
key_secondary-8c340ac3d9 = Clic secundario
# Select the army
key_select_army-8c1f6a8c67 = Elegir el ejército
# Select the hero
key_select_hero-a210643725 = Elegir al héroe
# Skill {number}
key_skill-e64a345257 = Habilidad { $number }
# Skills
key_skill_book-c4533657d0 = Habilidades
# Stop
key_stop-4010648b8a = Alto
# Play a companion
key_take_control-283cb6b14f = Controlar compañero
# Talents
key_talents-2928a8c8d6 = Talentos
# Move up
key_up-c600d57488 = Arriba
# English
language_name-b467698474 = Español
# System ({name})
language_of_system-772efdcf58 = Sistema ({ $name })
# New skill: {name}
learned-c51a6de21c = Nueva habilidad: { $name }
# Choose
legend_choose-c191b6723c = Elegir
# Drop
legend_drop-3fc9bb4515 = Soltar
# Move
legend_move-2aab8a4f4b = Mover
# Use
legend_use-d1bb40e51d = Usar
# Level {level}
level-4f7b79856d = Nivel { $level }
# Level {level}
level_up-e2e61ea2a6 = Nivel { $level }
# {words} ({name} only)
limited-5ee56e3068 = { $words } (solo { $name })
# this item's skills
linked-d3a1db595e = habilidades de este objeto
# {one} and {other}
list_and-299cbc39ac = { $one } y { $other }
# both {words}
list_both-2f23742c3f = a la vez { $words }
# {one}, {other}
list_comma-50a096e99e = { $one }, { $other }
# {one}  ·  {other}
list_dots-c79db8ce56 = { $one }  ·  { $other }
# either {words}
list_either-3c224ca903 = o bien { $words }
# {one} or {other}
list_or-2aa0b6c73b = { $one } o { $other }
# {one}. {other}
list_sentences-01a3f8724e = { $one }. { $other }
# Game loaded
loaded-2c405acd27 = Partida cargada
# {name} (locked)
locked-cdea23892d = { $name } (bajo llave)
# {reason} keeps setting itself off, and was stopped.
looped-3806e6ec20 = { $reason } se activa a sí mismo sin parar, y se ha detenido.
# All
loot_all-c8ac5b315f = Todo
# Loot labels: {filter}
loot_filter-bf95f39902 = Nombres del botín: { $filter }
# {rarity} and better
loot_from-4a984a9adb = { $rarity } o mejor
# Only with {key}
loot_nothing-f8d2c415e6 = Solo con { $key }
# Mana
mana-a76ac76880 = Maná
# Locked
map_locked-75a98bf9e2 = Bajo llave
# Can be opened
map_unlocked-e0c3b8cb1f = Se puede abrir
# Waypoint
map_waypoint-c8af902436 = Punto de ruta
# Back
menu_back-83adf411db = Volver
# Begin
menu_begin-6c033628c4 = Empezar
# Buttons
menu_buttons-0e35cd04f8 = Botones
# Continue
menu_continue-85a79f3e71 = Continuar
# Keys
menu_keys-de5079e68d = Teclas
# Leave
menu_leave-08c684da51 = Salir
# Load game
menu_load-8fa41c33f8 = Cargar partida
# New game
menu_new_game-3ed511b8ef = Nueva partida
# No
menu_no-e990dc8433 = No
# Keep playing
menu_play_on-8e81e0cd86 = Seguir jugando
# Quit
menu_quit-efdd6b264d = Salir
# Wake in safety
menu_respawn-bd804edc97 = Despertar a salvo
# Resume
menu_resume-489a2cfc91 = Reanudar
# Save game
menu_save-13a346b987 = Guardar partida
# Settings
menu_settings-4a4135fdbf = Ajustes
# Save and leave
menu_to_title-dabcbce815 = Guardar y salir
# Try again
menu_try_again-f72598e57d = Reintentar
# Restore the usual keys
menu_usual_keys-0ebad88b6e = Teclas por defecto
# Yes
menu_yes-0c3c8ca1b8 = Sí
# missiles
missile_count-57b6089190 = proyectiles
# missile
missile_count_one-b334d27318 = proyectil
# {words} against {name}
modifier_against-135c8794e0 = { $words } contra { $name }
# {words} {each}
modifier_each-f0d5ed80ab = { $words } { $each }
# {words} from {name}
modifier_from-c59666458b = { $words } de { $name }
# {amount}% increased {stat}
modifier_increased-50c5e75ecd = +{ $amount } % de { $stat }
# {amount}% less {stat}
modifier_less-7af123a2b7 = { $amount } % menos de { $stat }
# {amount}% more {stat}
modifier_more-41c1a8736f = { $amount } % más de { $stat }
# takes no damage
modifier_no_damage_taken-af78d15838 = no recibe daño
# cannot move
modifier_no_move_speed-e921e35ad5 = no puede moverse
# {amount}% reduced {stat}
modifier_reduced-404c794da3 = -{ $amount } % de { $stat }
# {stat} × {amount}
modifier_times-70cac9c0d3 = { $stat } × { $amount }
# {words} while {condition}
modifier_while-e6473bfd35 = { $words } mientras { $condition }
# on arriving
moment_arrive-1152b19060 = al llegar
# on block
moment_block-7d22bc653f = al bloquear
# on using a skill
moment_cast-a52383f22b = al usar una habilidad
# on using {name}
moment_cast_of-a0c0f4076f = al usar { $name }
# on winning a fight
moment_cleared-5b3c61d475 = al ganar un combate
# on critical hit
moment_critical-a5040abf99 = al asestar un crítico
# on critical hit with {name}
moment_critical_of-34bd13bd76 = al asestar un crítico con { $name }
# on taking any damage
moment_damaged-ab040f54ae = al recibir cualquier daño
# on death
moment_death-db3a575cc1 = al morir
# on dodge
moment_dodge-3a6648a6a2 = al esquivar
# when healed
moment_healed-e6ae8acf5e = al recibir curación
# on hit
moment_hit-019c6aedae = al golpear
# on hit with {name}
moment_hit_of-1ea01fb2c8 = al golpear con { $name }
# when hit
moment_hurt-2ddd93abf6 = al recibir un golpe
# when hit by {name}
moment_hurt_of-bd136add6c = al recibir un golpe de { $name }
# on inflicting a status
moment_inflict-521e2da335 = al aplicar un estado
# on inflicting {name}
moment_inflict_of-62c827bec3 = al aplicar { $name }
# on kill
moment_kill-e36f0abbf0 = al matar
# on kill with {name}
moment_kill_of-a25a076727 = al matar con { $name }
# in place of dying
moment_lethal-43e60ce32e = en vez de morir
# on gaining a level
moment_level_up-1d4b19863d = al subir de nivel
# on falling below {percent}% health
moment_low_health-03b6f42b12 = al bajar del { $percent } % de vida
# on a miss
moment_miss-d11e5d862b = al fallar
# on picking something up
moment_pick_up-8e56b239eb = al recoger algo
# when a status ends
moment_status_end-027708a5f0 = al terminar un estado
# when {name} ends
moment_status_end_of-2e6b9bcdaa = al terminar { $name }
# on gaining a status
moment_status_start-cc6becff15 = al recibir un estado
# on gaining {name}
moment_status_start_of-cbe7908036 = al recibir { $name }
# on summoning
moment_summon-c7fc1bb5a8 = al invocar
# every {seconds} s
moment_time-7c964dbf5f = cada { $seconds } s
# on using an item
moment_use_item-68aaa96d8d = al usar un objeto
# The game was not loaded: {reason}
not_loaded-a1532e50e5 = No se ha cargado la partida: { $reason }
# This game is not being recorded: {reason}
not_recorded-58e70d6367 = Esta partida no se está grabando: { $reason }
# Playing on with the last good files.
not_reloaded-2148278b47 = Se sigue con los últimos archivos correctos.
# The game was not saved: {reason}
not_saved-42cc7e7c57 = No se ha guardado la partida: { $reason }
# The fallen cannot save.
not_saved_dead-48037f7bad = Los caídos no pueden guardar.
# Edited files will not be reloaded: {reason}
not_watched-f42be8f62c = Los archivos editados no se recargarán: { $reason }
# Journal updated
noted-92d1edf66c = Diario actualizado
# ({amount})
number_absorbed-072621d43d = ({ $amount })
# Block
number_blocked-d85be642ba = Bloqueo
# Dodge
number_dodged-e045ef6ea1 = Esquiva
# Immune
number_immune-c3ee2ccdf7 = Inmune
# Go there, fighting on the way. Drag to draw a line.
order_attack_move-1e80071449 = Ir allí, luchando por el camino. Arrastra para trazar una línea.
# Attack one enemy, and no other.
order_focus-d46b24f59c = Atacar a un enemigo, y a ningún otro.
# Follow a friend. A click on the ground is for the hero.
order_follow-05100cfe17 = Seguir a un amigo. Un clic en el suelo indica al héroe.
# Strike whatever is in reach, but do not move.
order_hold-f9aeb7502f = Golpear lo que esté al alcance, sin moverse.
# Go there, heeding nothing on the way. Drag to draw a line.
order_move-e105b0496c = Ir allí sin atender a nada. Arrastra para trazar una línea.
# Go there and back, fighting on the way.
order_patrol-a252f64cdf = Ir y volver, luchando por el camino.
# Drop all orders, and guard this place.
order_stop-600125b8ad = Olvidar toda orden y guardar este lugar.
# the attacker's
owner_attacker-0ea402c823 = { " " }del atacante
# the bearer's
owner_bearer-3eef58e2eb = { " " }del portador
# its source's
owner_giver-8bb22c12ea = { " " }de su origen
# the hero's
owner_hero-ba98933bd8 = { " " }del héroe
# the master's
owner_master-b6dde1909b = { " " }del amo
# the target's
owner_target-c7ab03306d = { " " }del objetivo
# their
owner_them-8863fad9ca = { " " }de cada uno
# your
owner_you-b64ddaae46 = { "" }
# {page} of {pages}
page_of-dedaf27dc6 = { $page } de { $pages }
# Paused. Press {key} to go on.
paused-63f8d206db = En pausa. Pulsa { $key } para seguir.
# the attacker
person_attacker-f909230c46 = al atacante
# the bearer
person_bearer-c12d4b5653 = al portador
# its source
person_giver-25bec76a0c = a su origen
# the hero
person_hero-97c4d0ea9c = al héroe
# its master
person_master-636b13d018 = a su amo
# the target
person_target-2b4851f593 = al objetivo
# them
person_them-7ddc57dde2 = a todos ellos
# you
person_you-c8a2c81e82 = a tu personaje
# Now playing: {name}
played-cd52c661ed = Controlas a: { $name }
# Points to spend: {points}
points-5a12f13abd = Puntos por gastar: { $points }
# Attributes: {points}
points_waiting-3bcd3ed1b2 = Atributos: { $points }
# Portal
portal-ff22f01a63 = Portal
# {chance}% chance
proc_chance-79bc88af91 = { $chance } % de probabilidad
# {seconds} s cooldown
proc_cooldown-15fe1939c9 = recarga de { $seconds } s
# {words}, if {condition}
proc_if-384ab18dc6 = { $words }, si { $condition }
# Quest updated
quest_advanced-5e305707dd = Misión actualizada
# New quest
quest_begun-b17c9e2a71 = Nueva misión
# Quest complete
quest_done-eec98f6f76 = Misión completada
# Quest failed
quest_failed-4b38ffd4f3 = Misión fallida
# {news}: {name}
quest_news-db7eeae34e = { $news }: { $name }
# {least}–{most}
range-f62109a4d9 = { $least }–{ $most }
# affects {whom} within {radius} paces, in a {amount}° arc
reach_arc-3595b6bc17 = afecta { $whom } en { $radius } pasos, en un arco de { $amount }°
# affects {whom} within {radius} paces on arrival
reach_arrival-008f52621c = al llegar, afecta { $whom } en { $radius } pasos
# affects {whom} in a line of {range} paces
reach_beam-23f480bacd = afecta { $whom } en una línea de { $range } pasos
# affects {whom} within {radius} paces of the chosen spot
reach_blast-d262f3cf6f = afecta { $whom } a { $radius } pasos del punto elegido
# rebounds from walls
reach_bounce-5ba3f3fe4d = rebota en las paredes
# bursts over {radius} paces
reach_burst-fac2a0fefc = estalla en { $radius } pasos
# leaps to {amount} more targets
reach_chain-3a5c8d9907 = salta a { $amount } objetivos más
# leaps to one more target
reach_chain_one-adde600bea = salta a un objetivo más
# {amount} at once
reach_count-588735a460 = { $amount } a la vez
# rushes up to {range} paces
reach_dash-282b533df4 = avanza hasta { $range } pasos
# after {amount} s
reach_delay-34141af48b = tras { $amount } s
# moves with you
reach_follows-00cba3e306 = se mueve contigo
# affects {whom} within {radius} paces every {amount} s
reach_ground-0ee800af6a = afecta { $whom } en { $radius } pasos cada { $amount } s
# lasts {amount} s
reach_lasts-9a69072710 = dura { $amount } s
# passes over everyone
reach_lobbed-980d30813f = pasa por encima de todos
# range of {range} paces
reach_missile-073a89b1fe = alcance de { $range } pasos
# {amount} missiles
reach_missiles-4392ca1b69 = { $amount } proyectiles
# up to {amount} at once
reach_most-741af47b54 = hasta { $amount } a la vez
# affects {whom} within {radius} paces
reach_nova-01bc0ec412 = afecta { $whom } en { $radius } pasos
# pierces {amount} enemies
reach_pierce-02118becfb = atraviesa a { $amount } enemigos
# pierces one enemy
reach_pierce_one-bce669279d = atraviesa a un enemigo
# changes in size
reach_resizes-178a81e11c = cambia de tamaño
# comes back
reach_returns-e875bf2676 = regresa
# seeks targets within {amount} paces
reach_seek-e1c4af9d64 = busca objetivos en { $amount } pasos
# teleports up to {range} paces
reach_teleport-a73d7a69d8 = teletransporta hasta { $range } pasos
# through anyone in the way
reach_through-d5ce969078 = a través de cualquiera
# a trap for {whom} within {radius} paces
reach_trap-b842f1b602 = una trampa que afecta { $whom } en { $radius } pasos
# the count of the item's bonuses
reading_affixes-6c7c15cdd8 = la cantidad de bonificaciones del objeto
# the seconds since it was cast
reading_age-e835ebc85f = los segundos desde el lanzamiento
# the number of {name} alive
reading_alive-7e4f66d2b0 = la cantidad de { $name } con vida
# the amount
reading_amount-fe7ac26712 = la cantidad
# the strength of {name} on {who}
reading_amount_of-acf761914d = la fuerza de { $name } que afecta { $who }
# 1 from behind
reading_behind-db2fdf7201 = 1 por la espalda
# {whose} blow
reading_blow-b4d2b03d20 = la fuerza del golpe{ $whose }
# the charge in percent
reading_charge-5c2c5b91a7 = la carga en porcentaje
# the wait for {whose} {name}
reading_cooldown-d85927f2f8 = la espera de { $name }{ $whose }
# the skill's cost in {name}
reading_cost-70978d3646 = la cantidad de { $name } que cuesta
# {name}
reading_counter-d05da48a27 = { $name }
# the depth of this level
reading_depth-e9bc47c26e = la profundidad de este nivel
# the distance
reading_distance-85ab8113ce = la distancia
# the number of enemies near {who}
reading_enemies-1aa80d11d5 = la cantidad de enemigos cercanos { $who }
# your experience in this level
reading_experience-3dac5593b2 = tu experiencia en este nivel
# 1 after “{name}”
reading_flag-78104ed3ba = 1 tras «{ $name }»
# the number of allies near {who}
reading_friends-579e84efb9 = la cantidad de aliados cercanos { $who }
# {whose} full {name}
reading_full-5997c1b716 = la reserva de { $name }{ $whose }
# your gold
reading_gold-4e83f9abd2 = tu oro
# {whose} health
reading_health-0429d6c88a = la vida{ $whose }
# {whose} health in percent
reading_health_percent-769d0d10db = la vida{ $whose } en porcentaje
# the seconds held
reading_held-d8b02fae1b = los segundos mantenidos
# the hit
reading_hit-8d9473af8e = lo infligido por el golpe
# 1 in a fight
reading_in_combat-cd6fb39e1b = 1 en combate
# the count of those before
reading_index-2b6f711ef5 = la cantidad de los anteriores
# 1 for {name}
reading_is-85ca8876b6 = 1 para { $name }
# the number of {name} carried
reading_items-aa482329be = la cantidad de { $name } que llevas
# {whose} level
reading_level-0f53a3c9e4 = nivel{ $whose }
# 1 when moving
reading_moving-2074ac20fb = 1 en movimiento
# {whose} {name}
reading_points-894bd332c3 = { $name }{ $whose }
# the item's price
reading_price-2abd5e9fd8 = lo que vale el objeto
# the skill's rank
reading_rank-72c14a54d9 = rango de la habilidad
# {whose} rank in {name}
reading_rank_of-4b81928481 = rango{ $whose } en { $name }
# {whose} {name}
reading_resource-8644c487bc = { $name }{ $whose }
# the time left of {name} on {who}
reading_seconds-93bd5d7540 = lo que le queda de { $name } { $who }
# the count of the item's sockets
reading_sockets-926ad4f794 = la cantidad de engarces
# the count of stacks
reading_stacks-1943ca6480 = la cantidad de cargas
# the stacks of {name} on {who}
reading_stacks_of-3656e1901a = las cargas de { $name } que afectan { $who }
# {whose} {name}
reading_stat-207dc2f6ab = { $name }{ $whose }
# the count of {name} statuses on {who}
reading_statuses-01c0dc5eca = la cantidad de estados «{ $name }» que afectan { $who }
# the number of {whose} minions
reading_summons-ed80fb34a9 = la cantidad de esbirros{ $whose }
# the item's “{name}” count
reading_tally-4a020e08d2 = la cuenta «{ $name }» del objeto
# the time played in seconds
reading_time-4e04971b5c = los segundos de juego
# the time left of {name}
reading_timer-22fdfb67db = lo que queda de { $name }
# the damage of {whose} {name}
reading_weapon-0bf43179e3 = daño de { $name }{ $whose }
# adds a random bonus, up to {most}
recipe_add_affix-75d3402796 = añade una bonificación al azar, hasta { $most }
# adds a socket, up to {most}
recipe_add_socket-35d43b6d77 = añade un engarce, hasta { $most }
# adds the bonus “{name}”
recipe_affix-c10694306d = añade la bonificación «{ $name }»
# all alike
recipe_alike-c12c0f8337 = todos iguales
# of any kind
recipe_any_gear-bb623fd8de = de cualquier tipo
# destroys the gear
recipe_destroy-866b1da099 = destruye el equipo
# makes a copy
recipe_duplicate-070291068e = hace una copia
# random gear ({name}), {rarity} or better
recipe_gear-ba1a25836f = equipo al azar ({ $name }), { $rarity } o mejor
# gold
recipe_gold-4968c72367 = oro
# identifies the gear
recipe_identify-85ff78ad84 = identifica el equipo
# turns it into {name}
recipe_kind-8f39cbdc02 = lo convierte en { $name }
# Make
recipe_make-220e7cd3d4 = Fabricar
# Makes {name}
recipe_makes-5a508775f7 = Produce { $name }
# Needs {name} (you have {had})
recipe_needs-3010fbdb84 = Requiere { $name } (tienes { $had })
# There is nothing to make.
recipe_none-72be79a9d3 = No hay nada que fabricar.
# Craft
recipe_open-5b07747b72 = Artesanía
# Drag gear here, or right click it.
recipe_pick-57a2e1644b = Arrastra aquí el equipo, o haz clic derecho en él.
# {right_click} on gear puts it here.
recipe_pick_keys-83098afe1f = { $right_click } en un equipo lo pone aquí.
# uses up {count} of your choice
recipe_picks-136b1758d4 = consume { $count } a tu elección
# uses up {count} of your choice: {name}
recipe_picks_of-ffa61a82a6 = consume { $count } a tu elección: { $name }
# makes the gear {rarity}
recipe_promote-eb06802184 = nueva rareza: { $rarity }
# makes the gear {rarity}, with new bonuses
recipe_rarity-1920228783 = nueva rareza: { $rarity }, con bonificaciones nuevas
# removes a random bonus
recipe_remove_affix-9c762800c9 = quita una bonificación al azar
# rolls the gear's bonuses again
recipe_reroll-d4459b1dd7 = vuelve a sortear las bonificaciones
# rolls the amounts of the gear's bonuses again
recipe_revalue-362f4c4228 = vuelve a sortear los valores de las bonificaciones
# for: {name}
recipe_suits-eefdcd1b75 = para: { $name }
# something at random
recipe_surprise-623a5d2925 = algo al azar
# adds {amount} to the item's “{name}” count
recipe_tally-a0f7b5c977 = suma { $amount } a la cuenta «{ $name }» del objeto
# This would not change that gear.
recipe_unfit-bd36aa83d6 = Esto no cambiaría ese equipo.
# takes the gems out
recipe_unsocket-1d1be995f1 = extrae las gemas
# only if {condition}
recipe_when-f311d20f08 = solo si { $condition }
# The recording starts afresh. The play so far is in {file}
recording_kept-d9fe67fe63 = La grabación empieza de nuevo. Lo jugado hasta ahora está en { $file }
# Your bag is full
refusal_bag_full-bf0dc101d3 = Tu bolsa está llena
# You cannot act
refusal_disabled-d9e616fa85 = No puedes actuar
# That is not worn there
refusal_does_not_fit-6f4117522b = Eso no se lleva ahí
# It is locked
refusal_locked-0792777859 = Está bajo llave
# There is no corpse within reach
refusal_no_corpse-b1452f93c7 = No hay ningún cadáver al alcance
# Not enough gold
refusal_no_gold-7512797d03 = No tienes suficiente oro
# You lack what that needs
refusal_no_items-b2404ca443 = Te falta lo necesario
# Not enough {name}
refusal_no_mana-d7cac50a3e = Necesitas más { $name }
# You have no points to spend
refusal_no_points-b497f7151e = No tienes puntos que gastar
# Not enough {name}
refusal_no_resource-9cd262aade = Necesitas más { $name }
# There is no empty socket
refusal_no_socket-97f6dbce06 = No hay ningún engarce vacío
# You have none left
refusal_none_left-76115f6c2e = No te quedan
# You cannot do that now
refusal_not_allowed-d42d2cae8b = Ahora no puedes hacer eso
# You have not learned that yet
refusal_not_learned-7dfcb786a9 = Aún no lo has aprendido
# You do not need that now
refusal_not_needed-e30d8ff70a = Ahora no lo necesitas
# There is no way there
refusal_unreachable-f845378d7a = No hay camino hasta allí
# Reloaded
reloaded-9c557e603d = Recargado
# {words} ({remark})
remarked-8deb6f26f7 = { $words } ({ $remark })
# The recording has ended.
replay_ended-a09510a19d = La grabación ha terminado.
# Only if {condition}
requires-b33225bfcd = Solo si { $condition }
# {name} only
requires_class-78439db68a = Solo: { $name }
# Requires level {level}
requires_level-60937dad81 = Requiere nivel { $level }
# Costs {points} points
requires_points-5e08bfb6b5 = Cuesta { $points } puntos
# Requires {name}, rank {rank}
requires_talent-aab4322d69 = Requiere { $name }, rango { $rank }
# Requires {name}
requires_talent_one-5efd6c0393 = Requiere { $name }
# Right click
right_click-00288510ec = Clic derecho
# Hardest blow
run_best_blow-2e54c00f36 = Golpe más fuerte
# Deadliest skill
run_best_skill-aa307a0899 = Habilidad más letal
# Bosses slain
run_bosses-986ab2943b = Jefes abatidos
# Damage dealt
run_dealt-cbb8ac3286 = Daño infligido
# Difficulty
run_difficulty-d8750f587a = Dificultad
# Elites slain
run_elites-fe164465f1 = Élites abatidos
# Gold found
run_gold-4db629d677 = Oro hallado
# Hero
run_hero-81620a11a7 = Héroe
# Items found
run_items-511dd18975 = Objetos hallados
# Potions drunk
run_potions-7ca596df71 = Pociones bebidas
# Quests done
run_quests-6097a6c292 = Misiones cumplidas
# Damage taken
run_taken-3c54a7356c = Daño recibido
# Game saved
saved-079797f982 = Partida guardada
# Click a soldier, or drag a box round many.
selection_empty-f40c08107d = Haz clic en un soldado, o traza un recuadro sobre varios.
# {click} on a soldier, or hold it to draw a box round many.
selection_empty_keys-679d150baf = { $click } en un soldado, o mantenlo para trazar un recuadro sobre varios.
# Click to keep only these. Shift + click leaves them out.
selection_help-05e60c8c18 = Un clic deja solo a estos. Mayús + clic los excluye.
# {click} to keep only these
selection_help_keys-2a01060422 = { $click } para dejar solo a estos
# Level {level}  ·  Damage {least}–{most}
selection_stats-6b7befeb6c = Nivel { $level }  ·  Daño { $least }–{ $most }
# Signs as well as colours
setting_cues-61d2b1a8f4 = Signos además de colores
# Sound
setting_effects-ccf7c5865b = Sonido
# Flashes
setting_flash-10273b76a6 = Destellos
# Full screen
setting_full_screen-50ac879936 = Pantalla completa
# Hold
setting_hold-09fd1f24c7 = Mantener
# Language
setting_language-dae345f3c3 = Idioma
# Loot labels
setting_loot_filter-95348859af = Nombres del botín
# Music
setting_music-d78b6a9a28 = Música
# Off
setting_off-4e2a14ecaf = No
# On
setting_on-87ea02d2f7 = Sí
# Press a key
setting_press_key-cf6dee5cbc = Pulsa una tecla
# Interface size
setting_scale-5610ad9c2e = Tamaño de la interfaz
# Screen shake
setting_shake-bd4c56ac67 = Temblor de pantalla
# Text size
setting_text-9328631358 = Tamaño del texto
# Toggle
setting_toggle-a9aade5863 = Alternar
# Held keys and drags
setting_toggles-dc0d33750c = Mantener y arrastrar
# The usual settings are in use: {reason}
settings_not_read-a4a6b7d69f = Se usan los ajustes por defecto: { $reason }
# The settings were not saved: {reason}
settings_not_saved-010ab16279 = No se han guardado los ajustes: { $reason }
# Drag an item here to sell it.
shop_help-315a1c1cd2 = Arrastra aquí un objeto para venderlo.
# {right_click} on an item in your bag sells it.
shop_help_keys-99a0ad9658 = { $right_click } en un objeto de tu bolsa lo vende.
# Rank {rank}
skill_at_rank-017eb9d8d2 = Rango { $rank }
# Hold to charge, for up to {seconds} s
skill_charged-2b28af6c19 = Mantén para cargar, hasta { $seconds } s
# Charges: {ready} of {most}
skill_charges-6db990a0c0 = Cargas: { $ready } de { $most }
# Cooldown: {seconds} s
skill_cooldown-7aa4649d83 = Recarga: { $seconds } s
# {amount} {name}
skill_cost-72af59084c = { $amount } de { $name }
# {least}–{most} damage
skill_damage-b4d89bc0d5 = { $least }–{ $most } de daño
# {words} when fully charged
skill_fully_charged-2045f7977b = { $words } con la carga completa
# Hold to keep using it, paying again every {seconds} s
skill_held-0b61891e7e = Mantén para seguir usándola, pagando cada { $seconds } s
# Stays on until used again
skill_is_off-829864afde = Sigue activa hasta que vuelvas a usarla
# On: use again to switch off
skill_is_on-b8fd698f9a = Activa: úsala de nuevo para apagarla
# Learned at level {level}
skill_level-02b89740ac = Se aprende en el nivel { $level }
# on the way: {words}
skill_on_flight-823eaf3d87 = por el camino: { $words }
# where it lands: {words}
skill_on_impact-88741a018d = donde cae: { $words }
# {key} uses it too
skill_on_right_click-b35653a9f3 = También con { $key }
# damage {words}
skill_power-7555080fbb = daño { $words }
# {name} skill
skill_tagged-4ec0e9509f = Habilidad de { $name }
# Uses up {name}
skill_takes-c54f1f2b1c = Consume { $name }
# {name} skills
skills_tagged-c64c9c3fec = habilidades de { $name }
# Autosave
slot_auto-19de743795 = Autoguardado
# {slot}, earlier
slot_earlier-38b450ba0b = { $slot }, anterior
# Empty
slot_empty-fcd9acbf5e = Vacía
# Furthest progress
slot_furthest-b8b1e10540 = Mayor progreso
# Saved with the mod “{mod}”
slot_mod_missing-c932c5cb61 = Guardada con el mod «{ $mod }»
# Saved without the mod “{mod}”
slot_mod_new-237b0c1fd1 = Guardada sin el mod «{ $mod }»
# Slot {number}
slot_numbered-ad12387575 = Ranura { $number }
# {page} of {pages}
slot_page-d53d9129a9 = { $page } de { $pages }
# Quick save
slot_quick-e00ffcff2b = Guardado rápido
# {area}, level {level}   ·   {time} played   ·   {age}
slot_summary-8bf712dc0a = { $area }, nivel { $level }   ·   { $time } de juego   ·   { $age }
# Cannot be read
slot_unreadable-ceb539bacb = No se puede leer
# a boss
sort_boss-0e612fc612 = entre los jefes
# an elite
sort_elite-5915d79e4b = entre la élite
# summoned
sort_summoned-0d76b5fca0 = entre los invocados
# {count} stacks of {name}
stacks-5e444d5886 = { $count } cargas de { $name }
# The stash is full
stash_full-5779353152 = El alijo está lleno
# Drag or right click items to move them.
stash_help-6af955783b = Arrastra o haz clic derecho para mover objetos.
# {right_click} moves an item across.
stash_help_keys-5c927532a5 = { $right_click } pasa un objeto al otro lado.
# runs in fear
state_afraid-a7db1d48eb = huye de miedo
# fights for the charmer
state_charmed-e254fdcfba = lucha por quien lo hechiza
# cannot use the ordinary attack
state_disarmed-f1849956a7 = no puede usar el ataque normal
# crosses water and chasms
state_flying-4649f82bb5 = cruza el agua y los abismos
# unseen by enemies
state_hidden-30afd9e6ab = invisible para los enemigos
# cannot use skills
state_silenced-5ac47e4321 = no puede usar habilidades
# cannot be stunned or thrown
state_steady-6ea0d6a822 = inmune a aturdimientos y empujones
# cannot act
state_stunned-194801c21e = no puede actuar
# must attack the taunter
state_taunted-ec038bbfaa = debe atacar a quien lo provoca
# absorbs {amount} damage
status_absorbs-5633969255 = absorbe { $amount } de daño
# absorbs damage
status_absorbs_some-1f0c11bccb = absorbe daño
# every {seconds} s, {words}
status_every-637b9dbaeb = cada { $seconds } s, { $words }
# {words} every {seconds} s
status_hurts-ee40863e7f = { $words } cada { $seconds } s
# {words} each second
status_hurts_one-9db7d44cbd = { $words } por segundo
# {minutes}m
status_minutes-7f537b7d21 = { $minutes }m
# when applied, {words}
status_on_apply-4f04da8f2e = al aplicarse, { $words }
# when it ends, {words}
status_on_end-b03cb6913e = al terminar, { $words }
# Stacks: {stacks} of {most}
status_stacks_of-1146704a3a = Cargas: { $stacks } de { $most }
# stacks up to {most} times
status_stacks_to-853e624358 = se acumula hasta { $most } veces
# {seconds} s left
status_time_left-a30f5489e8 = Quedan { $seconds } s
# lasts while {condition}
status_while-afef36ebe5 = dura mientras { $condition }
# the attacker
subject_attacker-e5cd6888b0 = el atacante
# the bearer
subject_bearer-d8153fddb0 = el portador
# its source
subject_giver-fe8de891b0 = su origen
# the hero
subject_hero-e7b0593830 = el héroe
# its master
subject_master-f2c6d27118 = su amo
# the target
subject_target-edb59651ef = el objetivo
# it
subject_them-2b4ae6c364 = este
# attacks
tag_attack-f16691e458 = ataques
# ground effects
tag_ground-ec360c15cc = efectos de suelo
# harmful statuses
tag_harmful-f48522b215 = estados dañinos
# helpful statuses
tag_helpful-c5fa2774e3 = estados beneficiosos
# missiles
tag_missile-132e41698d = proyectiles
# physical
tag_physical-8b44bb8f1e = arma
# spells
tag_spell-9510ae90e5 = hechizos
# melee attacks
tag_strike-b4bcbe869b = ataques cuerpo a cuerpo
# Next rank:
talent_next_rank-1ecb604592 = Siguiente rango:
# Talent points: {points}
talent_points-8249b58235 = Puntos de talento: { $points }
# Rank {rank} of {ranks}
talent_rank_of-ae310ca367 = Rango { $rank } de { $ranks }
# Reset for {gold} gold
talent_reset-b5d96b4765 = Reiniciar por { $gold } de oro
# Reset
talent_reset_free-adfe9b1e9b = Reiniciar
# Gives back all points spent on talents and attributes.
talent_reset_help-f728cbb022 = Devuelve todos los puntos gastados en talentos y atributos.
# {click} again to reset
talent_reset_sure-40306ae336 = { $click } otra vez para reiniciar
# {click} to learn
talent_to_learn-7b21960c40 = { $click } para aprender
# Talents: {points}
talents_waiting-01ea57145a = Talentos: { $points }
# at {name} or more
test_at_least-3a808f998b = con { $name } o más
# at {name} or less
test_at_most-9b600b418d = con { $name } o menos
# behind the target
test_behind-d1f8c7f990 = detrás del objetivo
# a {name}% chance comes up
test_chance-67b82a73fa = sale una probabilidad del { $name } %
# a {name}% chance fails
test_chance_not-63c1f3bbbb = falla una probabilidad del { $name } %
# it costs {name}
test_costs-5563f4ad26 = cuesta { $name }
# it costs no {name}
test_costs_not-ec2b17eca3 = no cuesta { $name }
# {name}
test_custom-695c8e7af3 = { $name }
# not {name}
test_custom_not-7fa9086ba5 = no { $name }
# the difficulty is {name}
test_difficulty-4dc2c59db0 = la dificultad es { $name }
# the difficulty is not {name}
test_difficulty_not-76ed32de1d = la dificultad no es { $name }
# over {name} paces away
test_far-ca9dfd4598 = a más de { $name } pasos
# “{name}” has come to pass
test_flag-7975eda87b = «{ $name }» ha ocurrido
# “{name}” has not come to pass
test_flag_not-577fba76d0 = «{ $name }» no ha ocurrido
# you have {name}
test_has-b57525021a = tienes { $name }
# you do not have {name}
test_has_not-d3cf6d69f6 = no tienes { $name }
# below {name}% health
test_health_below-240ea2a644 = por debajo del { $name } % de vida
# at {name}% health or more
test_health_from-3990b2ae03 = con el { $name } % de vida o más
# in a fight
test_in_combat-6b0e85843b = en combate
# {who} is {state}
test_is-7957f134b7 = { $who } está { $state }
# below {name}
test_less-3a43070788 = por debajo de { $name }
# level {name} or above
test_level-0cc24a116c = en el nivel { $name } o superior
# above {name}
test_more-d67e52906c = por encima de { $name }
# moving
test_moving-26f904dfe3 = en movimiento
# within {name} paces
test_near-e56c609c39 = a { $name } pasos o menos
# not {name}
test_not-af6bbe9d43 = no { $name }
# {name} is under way
test_quest_active-2db5c581e1 = { $name } está en curso
# {name} is not under way
test_quest_active_not-d8b70564a5 = { $name } no está en curso
# {name} is complete
test_quest_done-77ae24e81e = { $name } está completada
# {name} is not complete
test_quest_done_not-3cd6e92722 = { $name } no está completada
# {name} has failed
test_quest_failed-d576a17ea4 = { $name } ha fracasado
# {name} has not failed
test_quest_failed_not-09b8da1e27 = { $name } no ha fracasado
# {name} has not begun
test_quest_waiting-be3ba96798 = { $name } no ha empezado
# {name} has begun
test_quest_waiting_not-8e1c6ed94a = { $name } ha empezado
# affected by {name}
test_status-79a43fe7d8 = bajo { $name }
# you have a minion
test_summons-d69b4b9cc9 = tienes un esbirro
# you have no minions
test_summons_not-1dca811550 = no tienes esbirros
# you are {state}
test_you_are-0cb47ab7b8 = estás { $state }
# Inventory
title_bag-02baac45c9 = Inventario
# Choose your hero
title_class-d1a9e13085 = Elige a tu héroe
# Crafting
title_crafting-d124994411 = Artesanía
# You have fallen
title_death-571f66d41c = Has caído
# Defeat
title_defeat-1c64ac231a = Derrota
# Difficulty
title_difficulty-ad28a18a0d = Dificultad
# Paused
title_paused-95e52caaad = Pausa
# Stash
title_stash-b84d9bac63 = Alijo
# Victory
title_victory-0da13927e9 = Victoria
# Travel
title_waypoints-e698caed3f = Viajar
# Level {level}   ·   {kills} slain   ·   deaths: {deaths}   ·   {time}
victory_tally-5788962d44 =
    Nivel { $level }   ·   { $kills } { $kills ->
        [one] abatido
       *[other] abatidos
    }   ·   { $deaths } { $deaths ->
        [one] muerte
       *[other] muertes
    }   ·   { $time }
# You are here
waypoint_here-bed16d615f = Estás aquí
# {whom} within {radius} paces
whom_around-bfc8779196 = { $whom } en { $radius } pasos
# each
whom_each-bbe3ad76ed = a cada uno
# up to {most} {whom}
whom_most-d45035b944 = { $whom } (hasta { $most })
# {words} (if {condition})
whom_only-da2c7d89b8 = { $words } (si { $condition })
# other {whom}
whom_others-42a21ced43 = también { $whom }
# the party
whom_party-435bde782a = al grupo
# the speaker
whom_speaker-9146a444ce = a quien habla
# your minions
whom_summons-84cc15c197 = a tus esbirros
# {damage} damage in {hits} hits
wound_many-71ffd5375c = { $damage } en { $hits } golpes
# {damage} damage
wound_one-f0c2467ac2 = { $damage } en un golpe
# ill fortune
wound_unknown-9ac42ef921 = la mala suerte
# {name} ({with})
wound_with-8f348c9a82 = { $name } ({ $with })
# The Silent Bell
game-title-6ccbf3a02c = La campana muda
# Three hundred years it rang at dusk. Tonight it did not.
game-tagline-2b16ff0c98 = Trescientos años sonó al anochecer. Esta noche, no.
# Every dusk, Emberwick rings its ward bell, and the dead in the barrow sleep on. You only stopped for a bed. But the sun is going down, the bell is silent, and something is howling at the east gate.
game-prologue-82bc51ef74 = Cada anochecer, Emberwick toca su campana protectora, y los muertos del túmulo siguen durmiendo. Tú solo buscabas una cama. Pero el sol se pone, la campana calla y algo aúlla en la puerta del este.
# Strength
attributes-strength-name-8f2f885c02 = Fuerza
# Agility
attributes-agility-name-dd2ff1d8bf = Agilidad
# Vitality
attributes-vitality-name-5fc2698e1b = Vitalidad
# Focus
attributes-focus-name-be2ef8cb60 = Concentración
# breath
resources-breath-name-ffe5d29203 = aliento
# fury
resources-fury-name-7090f65ca7 = furia
# health
resources-health-name-6f6e24e7e6 = vida
# mana
resources-mana-name-3e6cfdbaf9 = maná
# souls
resources-souls-name-06bc8f8360 = almas
# accuracy
stats-accuracy-name-4fd7967297 = precisión
# skill speed
stats-action_speed-name-c7c8cfc8ab = velocidad de habilidades
# armour
stats-armour-name-fd84c44b6c = armadura
# attack speed
stats-attack_speed-name-17f15841f3 = velocidad de ataque
# chance to block
stats-block-name-80f9f2961b = probabilidad de bloqueo
# of a blow blocked
stats-block_amount-name-9bb35faff8 = del golpe bloqueado
# of damage taken from breath
stats-breath_absorbs-name-42c87d010a = del daño se resta del aliento
# breath every 10 s
stats-breath_regen-name-e6fa33b0dc = aliento cada { $n1 } s
# merchants' prices
stats-buy_price-name-2835a44a9c = precios de los mercaderes
# cast speed
stats-cast_speed-name-4afb4120f4 = velocidad de lanzamiento
# chain
stats-chain-name-452bf95f0e = encadenamiento
# maximum charges
stats-charges-name-d4b0055355 = cargas máximas
# servant damage and health
stats-command-name-f12456c9ee = daño y vida de los siervos
# cooldown
stats-cooldown-name-5f875ad594 = recarga
# cost
stats-cost-name-25f7b86f61 = coste
# at once
stats-count-name-cfb2ed9ab5 = a la vez
# critical chance
stats-critical-name-addc5adb1a = probabilidad de crítico
# critical damage
stats-critical_damage-name-588f62bae0 = daño crítico
# damage
stats-damage-name-220fb888d2 = daño
# damage dealt
stats-damage_dealt-name-8b125e37ef = daño infligido
# damage taken
stats-damage_taken-name-a6b0bbfa13 = daño recibido
# chance to dodge
stats-dodge-name-d792644dcc = probabilidad de esquivar
# items found
stats-drops-name-f0fd277dc6 = objetos hallados
# duration
stats-duration-name-61d1e70f72 = duración
# experience
stats-experience-name-a1a52bb7dc = experiencia
# fire resistance
stats-fire_resistance-name-b0093c33a2 = resistencia al fuego
# frost resistance
stats-frost_resistance-name-37fca7984d = resistencia al frío
# of damage taken from fury
stats-fury_absorbs-name-a3096861e7 = del daño se resta de la furia
# fury every 10 s
stats-fury_regen-name-72fe449a6f = furia cada { $n1 } s
# gold found
stats-gold_find-name-4a7f2a94f7 = oro hallado
# healing received
stats-healing-name-69633072bf = curación recibida
# health every 10 s
stats-health_regen-name-1a1df9f7fe = vida cada { $n1 } s
# life stolen
stats-life_steal-name-0746025521 = robo de vida
# lightning resistance
stats-lightning_resistance-name-33828cf4cb = resistencia al rayo
# chance of better gear
stats-luck-name-f4ffc81b73 = probabilidad de mejor equipo
# of damage taken from mana
stats-mana_absorbs-name-39a7b4d6d5 = del daño se resta del maná
# mana every 10 s
stats-mana_regen-name-b6b5a9ca90 = maná cada { $n1 } s
# might
stats-might-name-93c8381419 = poderío
# missile speed
stats-missile_speed-name-8012cc00d5 = velocidad de proyectiles
# speed
stats-move_speed-name-1bb8a5095a = velocidad
# resistance ignored
stats-penetration-name-9ba60d1204 = resistencia ignorada
# pierce
stats-pierce-name-4550a53560 = perforación
# poison resistance
stats-poison_resistance-name-b5c6a57317 = resistencia al veneno
# radius
stats-radius-name-1162fbab36 = radio
# range
stats-range-name-84b225cbbc = alcance
# rank
stats-rank-name-261db15384 = rango
# faster cooldowns
stats-recovery-name-cc7ed861fe = velocidad de recarga
# chance to turn a missile back
stats-reflect-name-d3d527f9e1 = probabilidad de devolver proyectiles
# seeking range
stats-seek-name-4cbf9b7725 = alcance de búsqueda
# gold from sales
stats-sell_price-name-7e4a0b8695 = oro por ventas
# shadow resistance
stats-shadow_resistance-name-ad792e8b7f = resistencia a la sombra
# sight
stats-sight_range-name-4447f93368 = vista
# of damage taken from souls
stats-souls_absorbs-name-fa0bfd9fef = del daño se resta de las almas
# souls every 10 s
stats-souls_regen-name-4bdfa045eb = almas cada { $n1 } s
# spell power
stats-spell_power-name-e41c1f06ac = poder mágico
# time under statuses
stats-status_time-name-26fcd079fa = duración de los estados
# thorns
stats-thorns-name-b63f03ab15 = espinas
# resource efficiency
stats-thrift-name-ae45ab33d6 = eficiencia de recursos
# bleed
damage_types-bleed-name-5ae388ba90 = sangrado
# fire
damage_types-fire-name-23bcc8f768 = fuego
# frost
damage_types-frost-name-5a171804f1 = frío
# lightning
damage_types-lightning-name-16f85eced0 = rayo
# poison
damage_types-poison-name-dfb31f2f9c = veneno
# shadow
damage_types-shadow-name-de581df7cd = sombra
# Amulet
slots-amulet-name-452d09f000 = Amuleto
# Body
slots-body-name-5846168067 = Torso
# Bow
slots-bow-name-70f0f41103 = Arco
# Coat
slots-coat-name-ea439e401b = Chaqueta
# Cowl
slots-cowl-name-88607e7463 = Capuz
# Feet
slots-feet-name-d41f159fc7 = Pies
# Head
slots-head-name-6e25499cc3 = Cabeza
# Hood
slots-hood-name-3d2a525759 = Capucha
# Quiver
slots-quiver-name-b206331537 = Carcaj
# Ring
slots-ring-name-5a3c85a9fe = Anillo
# Robe
slots-robe-name-b23dd643fe = Túnica
# Off hand
slots-shield-name-ca719024e2 = Mano izquierda
# Staff
slots-staff-name-12e01eea7d = Bastón
# Tome
slots-tome-name-ae358f514a = Tomo
# Weapon
slots-weapon-name-1636752885 = Arma
# Common
rarities-common-name-372495af93 = Común
# Magic
rarities-magic-name-6e791727ff = Mágico
# Quest item
rarities-quest-name-a6473479df = Objeto de misión
# Rare
rarities-rare-name-0f22195b8a = Raro
# Set
rarities-set-name-bf31bc8441 = Conjunto
# Unique
rarities-unique-name-2432717881 = Único
# Allies
factions-allies-name-f889588b92 = Aliados
# Monsters
factions-monsters-name-0c61a0e2a0 = Monstruos
# The party
factions-party-name-6fc3669412 = El grupo
# Villagers
factions-villagers-name-b96cfaa09e = Aldeanos
# Midnight
difficulties-midnight-name-703dbc45c0 = Medianoche
# The dead leave a killing frost, leaders have a second trick, and bosses hardly pause. Loot is richer, and leaders carry relics.
difficulties-midnight-description-9c88d5a3ed = Los muertos dejan una escarcha letal, los líderes tienen un segundo truco y los jefes apenas descansan. El botín es más rico, y los líderes llevan reliquias.
# Dusk
difficulties-normal-name-3ebccc2c2d = Anochecer
# For a first visit. Keep off the marked ground, and you will see the morning.
difficulties-normal-description-b60803dcb5 = Para una primera visita. No pises el suelo marcado y verás la mañana.
# Acolyte
characters-acolyte-name-fc7dbaeb62 = Acólito
    .gender = m
# The King's Bailiff
characters-bailiff-name-3a5c34ef10 = El Alguacil del Rey
# Cutthroat
characters-bandit-name-5dce16877a = Degollador
    .gender = m
# The Barrow King
characters-barrow_king-name-9c2fad7c1c = El Rey del Túmulo
# Dusk Bat
characters-bat-name-1875e7991c = Murciélago del ocaso
    .gender = m
# Bloater
characters-bloater-name-f0945a2cae = Hinchado
    .gender = m
# Razorback
characters-boar-name-72d26e76a8 = Jabalí
    .gender = m
# Skeleton Archer
characters-bone_bowman-name-848dff84eb = Arquero esqueleto
    .gender = m
# Shieldbearer
characters-bone_guard-name-1825f39403 = Escudero
    .gender = m
# Skeleton
characters-bone_servant-name-467f28c68f = Esqueleto
    .gender = m
# The Brood Mother
characters-brood_mother-name-ba2dd0c0e3 = La Madre de la Nidada
# Rallying Banner
characters-camp_banner-name-87acc89d4b = Estandarte
    .gender = m
# Nan Crake
characters-crake-name-138df77618 = Nan Crake
# Nan Crake, in her socks
characters-crake_barefoot-name-a41fd9b013 = Nan Crake, en calcetines
# Biscuit
characters-cub-name-668d112f3c = Galleta
# Grave Cultist
characters-cultist-name-49ee0635b0 = Sectario
    .gender = m
# Egg Sac
characters-egg_sac-name-cdc54fdedb = Saco de huevos
    .gender = m
# Elder Oswin
characters-elder-name-a9f1626836 = Anciano Oswin
# The First Pilgrim
characters-first_pilgrim-name-f887980367 = El Primer Peregrino
# Ghoul
characters-ghoul-name-26d443edb9 = Necrófago
    .gender = m
# Cairn Golem
characters-golem-name-d0e9c8f1d0 = Gólem de piedras
    .gender = m
# Gorm the Keybearer
characters-gorm-name-e025141232 = Gorm el Llavero
# Grave Golem
characters-grave_golem-name-c216785193 = Gólem sepulcral
    .gender = m
# Gravecaller
characters-gravecaller-name-2713c545d1 = Llamatumbas
    .gender = m
# The Hanged Man
characters-hanged_man-name-301bedd56b = El Ahorcado
# The King's Headsman
characters-headsman-name-fd007f711e = El Verdugo del Rey
# Sister Ysolde
characters-healer-name-639d66d839 = Hermana Ysolde
# The Knight
characters-hero-name-7585308477 = El Caballero
# Fights in the thick of it. Every blow given or taken builds fury, which ebbs when the fight is over.
#
# Butcher them with bleeding wounds and a whirling blade, or hold your ground as a Templar, with shield, fire and lightning.
characters-hero-description-fda9a99491 =
    Lucha en lo más reñido. Cada golpe dado o recibido genera furia, que se apaga al acabar el combate.
    
    Destrózalos con heridas sangrantes y una hoja giratoria, o resiste como Templario, con escudo, fuego y rayos.
# Hob
characters-hob-name-f8d2472d0b = Hob
# The Huntress
characters-huntress-name-c7a42fb48b = La Cazadora
# Kills from afar, in bursts. Her skills spend breath, and it all comes back at once when she vaults or stops spending it.
#
# Drop them with one drawn shot as a Marksman, or lead them through traps, venom and wolves as a Trapper.
characters-huntress-description-8c60bf576f =
    Mata de lejos, a ráfagas. Sus habilidades gastan aliento, que vuelve de golpe cuando salta o deja de gastarlo.
    
    Abátelos de un solo tiro como Tiradora, o llévalos entre trampas, veneno y lobos como Trampera.
# The Knocker
characters-knocker-name-cf64c5bdd4 = El Golpeador
# The Late Mr Tolliver
characters-late_tolliver-name-59d172ff4f = El difunto señor Tolliver
# Maud Clapper
characters-maud-name-469fdc501c = Maud Clapper
# Bram Tolliver
characters-merchant-name-078e29de1d = Bram Tolliver
# Gorm's Mum
characters-mum-name-ddb94f1265 = La mamá de Gorm
# Oathbound
characters-oathbound-name-3e7d594fbd = Juramentado
    .gender = m
# The Occultist
characters-occultist-name-c8e069d257 = La Ocultista
# Frail, and pays for her spells in souls. They never return with time: her plain attack draws a few, and each death near her yields more.
#
# Raise an army of Bone, or bring down Ruin with lightning and falling stars.
characters-occultist-description-3e96e5e8b6 =
    Frágil, paga sus hechizos con almas. Nunca vuelven con el tiempo: su ataque normal extrae unas pocas, y cada muerte cercana da más.
    
    Alza un ejército de Hueso, o desata la Ruina con rayos y estrellas fugaces.
# Ogre
characters-ogre-name-6b97c39a98 = Ogro
    .gender = m
# The Root of the Hill
characters-old_root-name-08e325f944 = La Raíz de la Colina
# Old Tusker
characters-old_tusker-name-c16167db23 = Viejo Colmillos
# The Pale Widow
characters-pale_widow-name-ceb89ff985 = La Viuda Pálida
# Abel Tolliver
characters-pedlar-name-4c5c87efe3 = Abel Tolliver
# Poacher
characters-poacher-name-76c49c0c39 = Furtivo
    .gender = m
# Powder Keg
characters-powder_keg-name-94a7908037 = Barril de pólvora
    .gender = m
# Puffball
characters-puffball-name-0a51e2cc4d = Bejín
    .gender = m
# Queen Aldith
characters-queen-name-0e62d18d44 = Reina Aldith
# Wren
characters-ranger-name-33d6ca69e3 = Wren
# Plague Rat
characters-rat-name-f0c597ae47 = Rata apestada
    .gender = f
# The Ratcatcher
characters-ratcatcher-name-eb6769f357 = El Cazarratas
# Rattling Bones
characters-rattler-name-0d061573fa = Osamenta
    .gender = f
# Barrow Guard
characters-skeleton-name-57cc85c229 = Guardia del túmulo
    .gender = m
# Soul Brazier
characters-soul_brazier-name-9ed35dca0a = Brasero de almas
    .gender = m
# Barrow Spider
characters-spider-name-7f83b26e85 = Araña del túmulo
    .gender = f
# Sporeling
characters-sporeling-name-10f7c2c7a8 = Esporín
    .gender = m
# Wolf Cub
characters-stray_cub-name-bbcd1686b7 = Lobezna
    .gender = f
# Tam
characters-tam-name-bfce604640 = Tam
# The Rest of Tam
characters-tam_roused-name-5c42fd7756 = El resto de Tam
# Moor Wolf
characters-tame_wolf-name-93f521fe3c = Lobo del páramo
    .gender = m
# Tam's Child
characters-tams_child-name-eb2fd70125 = Hijo de Tam
    .gender = m
# Grull the Tomb-breaker
characters-tomb_breaker-name-a58898422b = Grull el Rompetumbas
# The Usurper
characters-usurper-name-7181c0ca04 = El Usurpador
# Villager
characters-villager_man-name-f61e2d97df = Aldeano
    .gender = m
# Hadric
characters-warden-name-150d3c4436 = Hadric
# Great Weaver
characters-weaver-name-577bb9fcea = Gran tejedora
    .gender = f
# Grey Wolf
characters-wolf-name-cbf5a9b464 = Lobo gris
    .gender = m
# Rime Wraith
characters-wraith-name-76de7d3d9a = Espectro de escarcha
    .gender = m
# Leaps onto its mark
elites-blinking-description-3fb685bef8 = Salta sobre su presa
# Heals on those in its circle
elites-blood_drinking-description-f15e7a4cc7 = Se cura con quienes pisan su círculo
# Leaves fire, and dies in a blaze
elites-fire_trailing-description-6f3c5f3818 = Deja fuego y muere entre llamas
# Quickens as it bleeds
elites-frenzied-description-838a627b3b = Se acelera al sangrar
# Raises the fallen
elites-grave_waking-description-ffafc4f97d = Alza a los caídos
# Turns to iron, then bursts
elites-ironhide-description-17e1d805b3 = Se vuelve de hierro y estalla
# Shields its pack
elites-pack_warding-description-2e8d5375ec = Protege a su manada
# Spits pools of plague
elites-plague_spitting-description-c0eebc88d7 = Escupe charcos de peste
# Sheds rats when struck
elites-rat_ridden-description-5713490971 = Suelta ratas al ser golpeado
# Bursts with frost
elites-rimebound-description-9de620ca20 = Estalla en escarcha
# Calls lightning down on you
elites-storm_calling-description-211ad5b6d8 = Invoca rayos sobre ti
# Rings you with webs
elites-web_spinning-description-57147232c0 = Te rodea de telarañas
# Spins its blades
elites-whirling-description-22507a2548 = Hace girar sus hojas
# Rain of Arrows
skills-arrow_storm-name-5daa1c3a73 = Lluvia de flechas
# Shields are no use against what comes from above.
skills-arrow_storm-description-d986980e70 = Los escudos no sirven contra lo que cae del cielo.
# Barrage
skills-barrage-name-e4de8e7429 = Andanada
# For six seconds your bow finds its own targets, whatever else you do.
skills-barrage-description-efb3249fe9 = Durante seis segundos tu arco busca sus propios blancos, hagas lo que hagas.
# War Cry
skills-battle_cry-name-9750c00557 = Grito de guerra
# Open a fight with it, or save it for when one turns.
skills-battle_cry-description-55dd49f54f = Abre con él un combate, o guárdalo para cuando se tuerza.
# Bite
skills-bite-name-1b513e2a0d = Mordisco
# Black Ice
skills-black_ice-name-770efebc2a = Hielo negro
# Blast Trap
skills-blast_trap-name-1a55073233 = Trampa explosiva
# Lay a few before the fight, or throw one under their feet.
skills-blast_trap-description-529e82787a = Coloca unas cuantas antes del combate, o lanza una a sus pies.
# Blink
skills-blink_strike-name-5fd374293c = Traslación
# Charge
skills-boar_charge-name-e251c7a4f6 = Carga
# Arrow
skills-bone_bow-name-e6c62018ac = Flecha
# Bull Rush
skills-bull_rush-name-135737400d = Embestida
# Burning Pitch
skills-burning_pitch-name-86e26bc97e = Brea ardiente
# call_the_bones
skills-call_the_bones-name-fb25f6b34b = Llamada de los huesos
# call_the_storm
skills-call_the_storm-name-0bf78ff287 = Llamada de la tormenta
# Call the Pack
skills-call_wolves-name-41763f5036 = Llamar a la manada
# Not every wolf on the moor is against you. Their bite grows with your weapon and spell power.
skills-call_wolves-description-21048c8883 = No todos los lobos del páramo están contra ti. Su mordisco crece con tu arma y tu poder mágico.
# Butt
skills-cap_butt-name-f9e01337b1 = Cabezazo
# cast_web
skills-cast_web-name-ed3e6007c2 = Lanzar telaraña
# Chain Lightning
skills-chain_lightning-name-c46b628b06 = Cadena de rayos
# For those who will not stand close enough for a Fireball.
skills-chain_lightning-description-1755eb5aa9 = Para los que no se juntan lo bastante para una Bola de fuego.
# Claws
skills-claws-name-0a6faa6de0 = Garras
# Cleave
skills-cleave-name-c5203cdd20 = Hendidura
# A wide swing that strikes everything in front of you. Plain attacks and Dash earn the fury for it.
skills-cleave-description-1f2adadb4b = Un tajo amplio que golpea todo lo que tienes delante. Los ataques normales y Arremetida dan la furia que cuesta.
# climb
skills-climb-name-bfe8efe84e = Trepar
# Club
skills-club-name-6f00f87f17 = Garrote
# Consecrate
skills-consecrate-name-5f0f88ad0e = Consagrar
# Set the ground alight, and make them come to it.
skills-consecrate-description-c92dbd8e8d = Prende fuego al suelo y haz que vengan.
# Corpse Blast
skills-corpse_blast-name-81568168e6 = Explosión de cadáver
# The first one is the hardest. After that, they supply their own.
skills-corpse_blast-description-391d959000 = El primero es el más difícil. Después, ellos mismos los aportan.
# Burst
skills-corpse_burst-name-212a9ccf93 = Estallido
# dark_mending
skills-dark_mending-name-f21e9d682a = Cura oscura
# dark_ward
skills-dark_ward-name-cf80db285d = Amparo oscuro
# Dash
skills-dash-name-4121f92710 = Arremetida
# Rush out of danger, or into it with your blood up.
skills-dash-description-3bb8dd7429 = Sal corriendo del peligro, o lánzate a él con la sangre hirviendo.
# Blood Drinking
skills-drink_blood-name-60261b40eb = Beber sangre
# The Brood Mother's Fall
skills-drop-name-4f4d0f289d = Caída de la Madre
# Embers
skills-embers-name-5c5c44af5c = Ascuas
# Execute
skills-execute-name-2a615eb637 = Ejecutar
# One terrible blow, and twice as terrible to the dying.
skills-execute-description-0aa276a16d = Un golpe terrible, y el doble de terrible para los moribundos.
# Falling Roof
skills-falling_roof-name-27562f96cb = Derrumbe
# Falling Stone
skills-falling_stone-name-96772cc409 = Piedra que cae
# Multishot
skills-fan_shot-name-62e359b8c0 = Disparo múltiple
# A fan of arrows. Several can hit one enemy, each after the first for a third.
skills-fan_shot-description-d49c72959f = Un abanico de flechas. Varias pueden alcanzar al mismo enemigo; tras la primera, cada una hace un tercio.
# Fangs
skills-fang_lunge-name-8e070bd112 = Colmillos
# feast
skills-feast-name-6d2b695ba6 = Festín
# Trail of Fire
skills-fire_trail-name-511e052990 = Rastro de fuego
# Fireball
skills-fireball-name-df52b3ff17 = Bola de fuego
# Bursts on the first thing that it meets, and hits all who stand near.
skills-fireball-description-e46dd79f8e = Estalla contra lo primero que encuentra y alcanza a todos los cercanos.
# fissure
skills-fissure-name-e5c648162f = Grieta
# Flung Stone
skills-flung_stone-name-ca6e3d3db4 = Piedra lanzada
# Plague Pit
skills-foul_ground-name-3877c86c77 = Foso de peste
# Frost Nova
skills-frost_nova-name-f81ced12be = Nova de escarcha
# A ring of ice, for when they have reached you.
skills-frost_nova-description-7719b53014 = Un anillo de hielo, para cuando te han alcanzado.
# Leap
skills-ghoul_leap-name-2e1e0df266 = Salto
# Gnaw
skills-gnaw-name-92cc527eda = Roer
# Gore
skills-gore-name-cced16b043 = Sangría
# Smash
skills-gorms_smash-name-3f2b11f043 = Aplastar
# Grasping Graves
skills-grasping_graves-name-ef0abca1e3 = Tumbas que agarran
# Grave Cold
skills-grave_cold-name-aec4578e7e = Frío sepulcral
# Grave Cut
skills-grave_cut-name-7dff073c57 = Tajo sepulcral
# Grave Fire
skills-grave_fire-name-93e27300db = Fuego sepulcral
# Grave Step
skills-grave_step-name-402aaa42a1 = Paso sepulcral
# Take the short way, through the country of the dead.
skills-grave_step-description-e185ffb712 = Toma el atajo, por el país de los muertos.
# Ground Pound
skills-ground_pound-name-15559520a5 = Golpe al suelo
# Gutting Cut
skills-gutting_cut-name-c4ad0f0562 = Destripar
# Sanctuary
skills-hallow-name-1c8ca2505d = Santuario
# Hammer Blow
skills-hammer_blow-name-516e199f3a = Martillazo
# Hammer Sweep
skills-hammer_sweep-name-89ec3fc109 = Barrido de martillo
# Falling Arrows
skills-high_shot-name-dc578eae88 = Flechas que caen
# Hunter's Mark
skills-hunters_mark-name-c6be3b57e7 = Marca de la cazadora
# Pick the one that has to die first.
skills-hunters_mark-description-4a0bd8004a = Elige al que debe morir primero.
# Hurled Rock
skills-hurl_rock-name-fa5ad709f2 = Roca arrojada
# Ice Splinters
skills-ice_splinters-name-e9f230c38c = Astillas de hielo
# Iron Shards
skills-iron_shards-name-58cb905409 = Esquirlas de hierro
# Jaw Trap
skills-jaws-name-98350927a7 = Cepo
# Judgement
skills-judgement-name-56a1d2c964 = Sentencia
# Point, and the sky agrees.
skills-judgement-description-c39e856aec = Señala, y el cielo te da la razón.
# King's Blade
skills-kings_blade-name-7155246a1b = Hoja del rey
# King's Charge
skills-kings_charge-name-447a39c47d = Carga del rey
# Barrow Slam
skills-kings_slam-name-0cd40ff452 = Golpe del túmulo
# Reaping Sweep
skills-kings_sweep-name-b780baf682 = Siega
# Shadow Volley
skills-kings_volley-name-6355e1d08c = Salva de sombras
# Last Blaze
skills-last_blaze-name-60b4b525ae = Última llamarada
# Last Breath
skills-last_breath-name-341292d21e = Último aliento
# lay_eggs
skills-lay_eggs-name-861d12712f = Poner huevos
# Longbow
skills-longbow-name-da1c7429e8 = Arco largo
    .gender = m
# Marrow Spear
skills-marrow_spear-name-c154b7a976 = Lanza de tuétano
# Meteor
skills-meteor-name-6d20240adc = Meteoro
# Slow to land, so aim where they will be.
skills-meteor-description-b382263414 = Tarda en caer, así que apunta adonde estarán.
# Miasma
skills-miasma-name-0c1813077c = Miasma
# Noose
skills-noose-name-71d3ab3bb0 = Soga
# Oathkeeper
skills-oathkeeper-name-a9bd6f79fb = Guardajuramentos
# For ten seconds, you are the knight in the songs.
skills-oathkeeper-description-0fd24287cf = Durante diez segundos, eres el caballero de las canciones.
# pipe_a_tune
skills-pipe_a_tune-name-5e9909ad64 = Tonada
# Plague
skills-plague_pool-name-82d0e36fe9 = Peste
# Pounce
skills-pounce-name-0eef1a33e8 = Abalanzarse
# Power Shot
skills-power_shot-name-4799cae055 = Disparo potente
# Line them up, hold the key to draw, and let go.
skills-power_shot-description-34556e9582 = Alinéalos, mantén la tecla para tensar y suelta.
# Quake
skills-quake-name-6bce770e78 = Temblor
# Knife
skills-quick_cut-name-a82bb1c805 = Cuchillo
# raise_archers
skills-raise_archers-name-b7c38667d5 = Alzar arqueros
# Raise Skeletons
skills-raise_bones-name-65613aedf4 = Alzar esqueletos
# They serve until they fall. Their blows grow with your weapon and spell power.
skills-raise_bones-description-0dc86aa837 = Sirven hasta que caen. Sus golpes crecen con tu arma y tu poder mágico.
# A barrow's worth of stone, which enemies cannot bring themselves to ignore.
skills-raise_golem-description-8c3e0a95b7 = Un túmulo entero de piedra, que los enemigos no logran ignorar.
# raise_guard
skills-raise_guard-name-47e0319209 = Guardia alta
# rally_the_camp
skills-rally_the_camp-name-46d986d13c = Reunir al campamento
# The Reaping
skills-reaping-name-5e20165aa2 = La Cosecha
# Take a little of every soul in sight, without waiting for them to finish with it.
skills-reaping-description-e7a9998f21 = Toma un poco de cada alma a la vista, sin esperar a que terminen con ella.
# Rend
skills-rend-name-35fa3017d6 = Desgarrar
# A cut that bleeds them, and feeds your fury.
skills-rend-description-56b42a23de = Un corte que los desangra y alimenta tu furia.
# Rime Burst
skills-rime_burst-name-1c506b1c5a = Estallido de escarcha
# Rime Dart
skills-rime_dart-name-46f64158ab = Dardo de escarcha
# ring_of_webs
skills-ring_of_webs-name-8bd1c6669d = Anillo de telarañas
# rock_in_flight
skills-rock_in_flight-name-2ee82eb15e = Roca en vuelo
# roll_out_kegs
skills-roll_out_kegs-name-3cca3b46bd = Rodar barriles
# rotten_roof
skills-rotten_roof-name-d98932cf76 = Techo podrido
# Rusty Blade
skills-rusty_blade-name-857db951a4 = Hoja oxidada
# Blade
skills-servant_blade-name-72bebb75b9 = Hoja
# Fist
skills-servant_fist-name-8ea216cff4 = Puño
# Tremor
skills-servant_stamp-name-064372c665 = Sacudida
# Shadow Bolt
skills-shadow_bolt-name-c3e9922184 = Saeta de sombra
# Shaken Roof
skills-shake_the_roof-name-da2eb786db = Techo sacudido
# Shoot
skills-shoot-name-a7ecbff516 = Disparo
# Siphon
skills-siphon-name-634cd0d50d = Sifón
# Slash
skills-slash-name-5882180dee = Tajo
# Smite
skills-smite-name-8bb43bdff1 = Castigo
# Lightning runs down your blade, and on to those nearby.
skills-smite-description-61148bfed8 = Un rayo recorre tu hoja y salta a los cercanos.
# Holy Spark
skills-smite_arc-name-a7819e2638 = Chispa sagrada
# soul_thread
skills-soul_thread-name-9e848093a9 = Hilo de almas
# Soul Wisp
skills-soul_wisp-name-f52c5fda86 = Fuego fatuo
# Spilt Souls
skills-spilt_souls-name-aeb7a11500 = Almas derramadas
# Whirling Blades
skills-spin_up-name-63b8e9fc03 = Hojas giratorias
# Spores
skills-spore_bed-name-1486b5dd44 = Esporas
# spring
skills-spring-name-94901417e1 = Brinco
# Stomp
skills-stomp-name-2f3ec1cf0a = Pisotón
# Stone Fist
skills-stone_fist-name-7f605d641a = Puño de piedra
# Storm Arrow
skills-storm_arrow-name-cb4e54fb36 = Flecha de tormenta
# An arrow of lightning, which finds the next one by itself.
skills-storm_arrow-description-98ba81326e = Una flecha de rayo que encuentra sola al siguiente.
# Storm Bolt
skills-storm_bolt-name-7705b9a6f2 = Rayo de tormenta
# Seeking Arrow
skills-stray_arrow-name-c534a3d6f4 = Flecha buscadora
# Caltrops
skills-strewn_caltrops-name-4cf3f964b0 = Abrojos
# Swoop
skills-swoop-name-5935b30967 = Picado
# The Silence
skills-the_silence-name-e7345ec840 = El Silencio
# Thrashing Legs
skills-thrash-name-76b1e2bd16 = Patas furiosas
# Thunderclap
skills-thunder-name-4acf416e79 = Trueno
# Toll
skills-toll-name-27f0dcc8dc = Tañido
# Shield Bash
skills-tower_bash-name-d393a14063 = Golpe de escudo
# Shrapnel
skills-trap_dart-name-1740aa9d32 = Metralla
# turn_to_iron
skills-turn_to_iron-name-12c3b0c490 = Volverse de hierro
# Tusks
skills-tusks-name-69447f0a1d = Navajas
# Fissure
skills-upheaval-name-3a5dd47249 = Fisura
# Vault
skills-vault-name-8fca3a5576 = Voltereta
# Tumble past anything, and come up with all your breath.
skills-vault-description-13abd162d5 = Rueda a través de lo que sea y levántate con todo tu aliento.
# Venom Flask
skills-venom_flask-name-2946bce9ed = Frasco de veneno
# The longer they stand in it, the worse it gets.
skills-venom_flask-description-4cddca3234 = Cuanto más tiempo lo pisan, peor.
# Venom Rain
skills-venom_rain-name-35f27313d5 = Lluvia de veneno
# Venom
skills-venom_spit-name-801f5e152b = Veneno
# vent_fire
skills-vent_fire-name-3b55eb05a7 = Bocanada de fuego
# wake_the_brood
skills-wake_the_brood-name-a5d59961a3 = Despertar a la nidada
# wake_the_fallen
skills-wake_the_fallen-name-5a55bed660 = Despertar a los caídos
# web
skills-web-name-79e3109c9e = Telaraña
# whip_up
skills-whip_up-name-2600b5bf02 = Azuzar
# Whirlwind
skills-whirl-name-a48ef72942 = Torbellino
# Spin to the pointer, through anything in the way.
skills-whirl-description-539dc84303 = Gira hasta el puntero, a través de lo que se interponga.
# Whirling Blade
skills-whirl_cut-name-bcc2422811 = Hoja giratoria
# Wither
skills-wither-name-e7fbd05c07 = Marchitar
# A curse that eats them slowly, and costs you nothing.
skills-wither-description-1ebd550642 = Una maldición que los devora despacio y no te cuesta nada.
# Adder's Teeth
talents-adders_teeth-name-d2dd38d99a = Dientes de víbora
# Your wolves carry the venom.
talents-adders_teeth-description-2f11a4bd71 = Tus lobos llevan el veneno.
# Trapper
talents-adders_teeth-tree-7b5bd49db8 = Trampera
# Ambush
talents-ambush-name-eed0c213f5 = Emboscada
# The first arrow is the one that counts.
talents-ambush-description-819c9ffa51 = La primera flecha es la que cuenta.
# Marksman
talents-ambush-tree-00c84af794 = Tiradora
# A volley that comes down wherever you point.
talents-arrow_storm-description-b254560140 = Una salva que cae donde señales.
# Backswing
talents-backswing-name-363198ba79 = Revés
# Cleave comes round a second time.
talents-backswing-description-6b718b1cff = Hendidura vuelve por segunda vez.
# Vigil
talents-backswing-tree-c5231ec619 = Vigilia
# Fieldcraft
talents-barrage-tree-9a965f907c = Oficio
# Opens a tree of traps, venom and wolves, which grows with Focus.
talents-blast_trap-description-525289fc35 = Abre un árbol de trampas, veneno y lobos, que crece con Concentración.
# Blood Pact
talents-blood_pact-name-590a36218c = Pacto de sangre
# When the souls run out, yours will do.
talents-blood_pact-description-9a65c722f5 = Cuando se acaben las almas, servirá la tuya.
# Pact
talents-blood_pact-tree-df5b4281fd = Pacto
# Bloodbath
talents-bloodbath-name-e3f460ee32 = Baño de sangre
# Those who die bleeding burst.
talents-bloodbath-description-327892ca00 = Los que mueren sangrando estallan.
# Slaughter
talents-bloodbath-tree-f26e5b7e4e = Matanza
# Bloodthirst
talents-bloodthirst-name-108a9d19c2 = Sed de sangre
# Boiling Point
talents-boiling_point-name-3c24e87c9b = Punto de ebullición
# Critical hits pay for the next swing.
talents-boiling_point-description-c2f0c5dcd0 = Los críticos pagan el siguiente tajo.
# Bone Archers
talents-bone_archers-name-a551f9f538 = Arqueros de hueso
# Raise Skeletons brings a second rank.
talents-bone_archers-description-dd7ec3702c = Alzar esqueletos trae una segunda fila.
# Bone
talents-bone_archers-tree-809d2d94d7 = Hueso
# Brimming
talents-brimming-name-4b9118940f = Rebosante
# A full hoard makes for stronger spells.
talents-brimming-description-cf6d3d90ff = Una reserva llena da hechizos más fuertes.
# Wolves that stay until they fall, and one more with each rank.
talents-call_wolves-description-045a9396de = Lobos que se quedan hasta caer, y uno más por rango.
# Vault leaves something behind for whoever follows.
talents-caltrops-description-bd1d5645df = Voltereta deja algo atrás para quien te siga.
# Opens a tree of lightning, curses and falling stars, which grows with Focus.
talents-chain_lightning-description-ff8abc8e86 = Abre un árbol de rayos, maldiciones y estrellas fugaces, que crece con Concentración.
# Ruin
talents-chain_lightning-tree-34fab261bc = Ruina
# Cloudburst
talents-cloudburst-name-be1898b68b = Aguacero
# Rain of Arrows keeps falling.
talents-cloudburst-description-551db4e0cb = Lluvia de flechas sigue cayendo.
# Cold Trail
talents-cold_trail-name-53b16c57ae = Rastro frío
# Grave Step lets the cold in where you arrive, and can be taken twice.
talents-cold_trail-description-63d537d6f0 = Paso sepulcral deja entrar el frío donde llegas, y puede darse dos veces.
# Conduction
talents-conduction-name-35a5e73843 = Conducción
# Every spark that lands hastens your Templar skills.
talents-conduction-description-69800eed12 = Cada chispa que acierta acelera tus habilidades de Templario.
# Templar
talents-conduction-tree-3bef13a5e1 = Templario
# Contagion
talents-contagion-name-166128c0be = Contagio
# Those who die of your venom pass it on.
talents-contagion-description-7fcc87a3a3 = Los que mueren por tu veneno lo transmiten.
# Point at a corpse, and stand back.
talents-corpse_blast-description-33938c3cc7 = Señala un cadáver y apártate.
# Creeping Doom
talents-creeping_doom-name-e7f3a8ec83 = Perdición reptante
# Wither outlives its host.
talents-creeping_doom-description-fe41f120ca = Marchitar sobrevive a su huésped.
# Deep Lungs
talents-deep_lungs-name-818fc0f89b = Buenos pulmones
# Longer bursts, and shorter pauses.
talents-deep_lungs-description-1d971a9335 = Ráfagas más largas y pausas más cortas.
# Dread Cry
talents-dread_cry-name-f8da2c0622 = Grito de pavor
# War Cry takes the heart out of all who hear it.
talents-dread_cry-description-fb22a54092 = Grito de guerra descorazona a cuantos lo oyen.
# Feast of Crows
talents-feast_of_crows-name-168b37b1eb = Festín de cuervos
# Corpse Blast mends your servants, and drives them wild.
talents-feast_of_crows-description-e42459ac45 = Explosión de cadáver cura a tus siervos y los enloquece.
# Firedamp
talents-firedamp-name-454b19221d = Grisú
# The fumes burn. Throw the flask first, and then the trap.
talents-firedamp-description-58a1e9715e = Los vapores arden. Lanza primero el frasco, y luego la trampa.
# Forked Wrath
talents-forked_wrath-name-585558fc01 = Ira bifurcada
# Smite's spark leaps further through the pack.
talents-forked_wrath-description-3225655c4b = La chispa de Castigo salta más lejos entre la manada.
# Frenzy
talents-frenzy-name-8286fa142a = Frenesí
# Keep the blood flowing, and you only get faster.
talents-frenzy-description-e2382505b1 = Que siga corriendo la sangre, y serás cada vez más veloz.
# Full Quiver
talents-full_quiver-name-f0acb28c77 = Carcaj lleno
# Hailstones
talents-hailstones-name-d3a55ed79c = Granizo
# Rain of Arrows falls as ice.
talents-hailstones-description-47c5905e8e = Lluvia de flechas cae como hielo.
# Headsman
talents-headsman-name-e5106ea3a0 = Verdugo
# A kill with Execute bursts, and readies the next.
talents-headsman-description-1657b5b2a1 = Quien muere por Ejecutar estalla, y prepara el siguiente golpe.
# Hydra's Breath
talents-hydras_breath-name-cd7ef56f98 = Aliento de hidra
# Three lesser Fireballs in place of one.
talents-hydras_breath-description-94cfc2dea4 = Tres Bolas de fuego menores en vez de una.
# Iron Skin
talents-iron_skin-name-71af427259 = Piel de hierro
# Fury that you hold back is armour.
talents-iron_skin-description-a67fdb6440 = La furia que contienes es armadura.
# Kindling
talents-kindling-name-a37c5ab212 = Yesca
# Fireball sets them alight.
talents-kindling-description-ca392c1005 = Bola de fuego los hace arder.
# Last Gasp
talents-last_gasp-name-25d9d20a19 = Último suspiro
# Empty your lungs, and every shot tells.
talents-last_gasp-description-efe9bb323a = Vacía los pulmones, y cada disparo cuenta.
# Last Stand
talents-last_stand-name-06f5b390d3 = Última resistencia
# Not yet.
talents-last_stand-description-03a92d3206 = Todavía no.
# The Last Trump
talents-last_trump-name-d1afa49763 = La última trompeta
# Judgement falls three times.
talents-last_trump-description-ca966fc955 = Sentencia cae tres veces.
# Long Chain
talents-long_chain-name-31aae08d4e = Cadena larga
# Maelstrom
talents-maelstrom-name-afaf6106f2 = Vorágine
# Whirlwind drags them in.
talents-maelstrom-description-90e2e305bf = Torbellino los arrastra hacia ti.
# Siphon becomes a spear that draws souls from a whole line.
talents-marrow_spear-description-5efb76c2ed = Sifón se vuelve una lanza que extrae almas de toda una fila.
# Open Season
talents-open_season-name-deee73401f = Veda abierta
# Kill your quarry, and the mark moves on.
talents-open_season-description-db934a28fa = Mata a tu presa, y la marca pasa a otra.
# Parting Gift
talents-parting_gift-name-b7a07c4813 = Regalo de despedida
# Your servants burst when they fall.
talents-parting_gift-description-1daa07bce9 = Tus siervos estallan al caer.
# Pinning Shot
talents-pinning_shot-name-6f8cad8220 = Disparo que clava
# Power Shot goes through the whole line, and nails it to the spot.
talents-pinning_shot-description-1dfef4d199 = Disparo potente atraviesa toda la fila y la deja clavada.
# Corpse Blast fouls the ground.
talents-plague_pit-description-8437b78f19 = Explosión de cadáver corrompe el suelo.
# Opens a tree of drawn shots and critical hits, which grows with Strength.
talents-power_shot-description-33916ff4e2 = Abre un árbol de disparos tensados y críticos, que crece con Fuerza.
# Pyre
talents-pyre-name-2edd4c81b3 = Pira
# Those on consecrated ground are slowed, and draw the lightning.
talents-pyre-description-c4ac219fd3 = Quienes pisan suelo consagrado se ralentizan y atraen el rayo.
# Opens a tree in which the dead do the fighting, and then the exploding. It grows with Focus.
talents-raise_bones-description-fa9583a80e = Abre un árbol en el que los muertos primero luchan y luego explotan. Crece con Concentración.
# Each rank makes it 30% stronger and tougher.
talents-raise_golem-description-827461b164 = Cada rango lo hace un { $n1 } % más fuerte y resistente.
# Rally
talents-rally-name-c523500e6d = Arenga
# War Cry mends and spurs the whole party.
talents-rally-description-9bf9bfa967 = Grito de guerra cura y espolea a todo el grupo.
# Red Mist
talents-red_mist-name-03b77c4163 = Niebla roja
# Whirlwind opens wounds, and kills keep it turning.
talents-red_mist-description-3809c5da2b = Torbellino abre heridas, y las muertes lo mantienen girando.
# Opens a tree of wounds and whirling blades, which grows with Strength.
talents-rend-description-70c225fb99 = Abre un árbol de heridas y hojas giratorias, que crece con Fuerza.
# Ricochet
talents-ricochet-name-d78d4e2eae = Rebote
# Your plain arrows glance from one enemy to the next.
talents-ricochet-description-62a61f9b90 = Tus flechas normales rebotan de un enemigo a otro.
# Consecrated ground mends those who hold it.
talents-sanctuary-description-8024fbd894 = El suelo consagrado cura a quienes lo defienden.
# Scavenger
talents-scavenger-name-79763b3af2 = Carroñera
# Every kill is parts for another trap.
talents-scavenger-description-2c87ae3e21 = Cada muerte da piezas para otra trampa.
# Shatter
talents-shatter-name-a65b95d14d = Añicos
# Those who die icebound fly apart.
talents-shatter-description-ba8b973427 = Los que mueren congelados saltan en pedazos.
# Shield Wall
talents-shield_wall-name-d95b4317c8 = Muro de escudos
# Your guard strikes back.
talents-shield_wall-description-55cc7df0ed = Tu guardia devuelve el golpe.
# Shock Charge
talents-shock_charge-name-8dbd4e8b46 = Carga de choque
# A second Dash, and each throws down all who stand near its victim.
talents-shock_charge-description-e502a46a38 = Una segunda Arremetida, y cada una derriba a los que rodean a su víctima.
# A sprung trap throws darts at those who stood clear.
talents-shrapnel-description-242c670042 = Al saltar, la trampa lanza dardos a los que se apartaron.
# Sidestep
talents-sidestep-name-91ba585a80 = Paso lateral
# A dodge is answered with an arrow, and readies Vault.
talents-sidestep-description-085e8fc870 = Una esquiva se responde con una flecha, y prepara Voltereta.
# Opens a tree of shields, holy fire and lightning, which grows with Focus.
talents-smite-description-3aa63571e8 = Abre un árbol de escudos, fuego sagrado y rayos, que crece con Concentración.
# Soul Rot
talents-soul_rot-name-a16645af47 = Podredumbre del alma
# The withered leak souls when they are struck.
talents-soul_rot-description-eecc183983 = Los marchitos pierden almas al ser golpeados.
# Soul Ward
talents-soul_ward-name-eb63f880af = Amparo de almas
# The souls that you spend linger round you.
talents-soul_ward-description-5e4f5235a4 = Las almas que gastas se quedan a tu alrededor.
# Splinter
talents-splinter-name-b21ccc4117 = Astilla
# A critical Power Shot shatters, and the pieces fly on.
talents-splinter-description-33d4c21279 = Un Disparo potente crítico se quiebra, y los pedazos siguen volando.
# Starfall
talents-starfall-name-54eef0b27e = Lluvia de estrellas
# Meteor brings its brothers.
talents-starfall-description-4534e08972 = Meteoro trae a sus hermanos.
# Static Charge
talents-static_charge-name-09a5a4eb93 = Carga estática
# Lightning readies them for fire. Weave the two.
talents-static_charge-description-6d554a4dcb = El rayo los prepara para el fuego. Alterna los dos.
# Steel Jaws
talents-steel_jaws-name-62b05c2fa9 = Fauces de acero
# Blast Trap holds whatever it does not kill.
talents-steel_jaws-description-d47c0a0dd5 = Trampa explosiva retiene lo que no mata.
# Sunder
talents-sunder-name-79976fe34f = Quebrantar
# Each Cleave leaves them more open to the next.
talents-sunder-description-f961a0f0c5 = Cada Hendidura los deja más expuestos a la siguiente.
# Critical lightning bursts, and stuns.
talents-thunderclap-description-0237d83d62 = Los rayos críticos estallan y aturden.
# Thunderstruck
talents-thunderstruck-name-9d80addcca = Fulminante
# Critical hits call the storm back.
talents-thunderstruck-description-63ce5fc218 = Los críticos vuelven a llamar a la tormenta.
# Tithe
talents-tithe-name-1772f005a1 = Diezmo
# Your servants' blows bring you souls.
talents-tithe-description-30d54610b9 = Los golpes de tus siervos te traen almas.
# Every five seconds the golem stamps, which hurts and stuns all round it.
talents-tremor-description-2d5b0c7d6f = Cada cinco segundos el gólem da un pisotón que hiere y aturde a su alrededor.
# Vanish
talents-vanish-name-66d27f34c2 = Esfumarse
# After a Vault you are hard to hit, and quick to find a weak spot.
talents-vanish-description-b8965aa871 = Tras una Voltereta cuesta acertarte, y encuentras enseguida un punto débil.
# Abyssal Antlers
items-abyssal_antlers-name-313d32bf24 = Cornamenta abisal
    .gender = f
# Abyssal Axe
items-abyssal_axe-name-39df689f5e = Hacha abisal
    .gender = f
# Abyssal Bow
items-abyssal_bow-name-61a26be65a = Arco abisal
    .gender = m
# Abyssal Coat
items-abyssal_coat-name-b1c85406e2 = Chaqueta abisal
    .gender = f
# Abyssal Eye
items-abyssal_eye-name-a6dad4d705 = Ojo abisal
    .gender = m
# Abyssal Greaves
items-abyssal_greaves-name-1f039adb01 = Grebas abisales
    .gender = fp
# Abyssal Helm
items-abyssal_helm-name-750273457e = Yelmo abisal
    .gender = m
# Abyssal Mask
items-abyssal_mask-name-ef356a14f1 = Máscara abisal
    .gender = f
# Abyssal Plate
items-abyssal_plate-name-215be6d6d8 = Coraza abisal
    .gender = f
# Abyssal Quiver
items-abyssal_quiver-name-8651023d76 = Carcaj abisal
    .gender = m
# Abyssal Ring
items-abyssal_ring-name-360837d51b = Anillo abisal
    .gender = m
# Abyssal Scythe
items-abyssal_scythe-name-967db45182 = Guadaña abisal
    .gender = f
# Abyssal Shield
items-abyssal_shield-name-1b090f82f2 = Escudo abisal
    .gender = m
# Abyssal Shroud
items-abyssal_shroud-name-cbacfbe697 = Sudario abisal
    .gender = m
# Abyssal Tome
items-abyssal_tome-name-984953c940 = Tomo abisal
    .gender = m
# Aegis
items-aegis-name-c6b407b7d2 = Égida
    .gender = f
# Amethyst
items-amethyst-name-6654ad403f = Amatista
# Antler Helm
items-antler_helm-name-261c821ecb = Yelmo astado
    .gender = m
# Wren's Ash Bow
items-ash_bow-name-016c900a8f = Arco de fresno de Wren
    .gender = m
# She has been looking at it since spring. Drag it onto her portrait.
items-ash_bow-description-291c068bc5 = Lleva mirándolo desde la primavera. Arrástralo a su retrato.
# Ash Staff
items-ash_staff-name-47c5af7a7d = Bastón de fresno
    .gender = m
# Bearded Axe
items-axe-name-0c84f95152 = Hacha barbada
    .gender = f
# Barrow Blade
items-barrow_blade-name-aea6887cd0 = Hoja del túmulo
    .gender = f
# The Barrow Crown
items-barrow_crown-name-5c0b989dd5 = La Corona del Túmulo
# Padded, long ago, with wool over both ears.
items-barrow_crown-description-c5bb0037a7 = Acolchada hace mucho con lana sobre ambas orejas.
# Barrow Staff
items-barrow_staff-name-203274b58b = Bastón del túmulo
    .gender = m
# Bascinet
items-bascinet-name-4c37e016e2 = Bacinete
    .gender = m
# Hadric's Bell Hammer
items-bell_hammer-name-3654d21b3b = Martillo campanero de Hadric
    .gender = m
# It tuned the ward bell, and remembers the note. Drag it onto his portrait.
items-bell_hammer-description-463d4545fe = Afinó la campana y recuerda la nota. Arrástralo a su retrato.
# Bell Metal
items-bell_metal-name-3100e4d229 = Metal de campana
# A nugget as big as a loaf. It rings if you look at it hard.
items-bell_metal-description-3c816edd02 = Una pepita grande como una hogaza. Suena si la miras fijamente.
# Bell Shard
items-bell_shard-name-13b10a7c6e = Trozo de campana
# Emberwick's was not the first. Maud Clapper casts things from these.
items-bell_shard-description-5124f173ca = La de Emberwick no fue la primera. Maud Clapper funde cosas con ellos.
# The Bell's Tongue
items-bell_tongue-name-1c427c7e71 = El badajo
# It hums faintly, as if impatient.
items-bell_tongue-description-cfe797284e = Zumba débilmente, como impaciente.
# Bellwarden's Greaves
items-bellwarden_greaves-name-a65d05756f = Grebas del Campanero
# Poured from what was left over from the bell.
items-bellwarden_greaves-description-ef3c8faf75 = Se fundió con lo que sobró de la campana.
# Bellwarden's Helm
items-bellwarden_helm-name-92c9ba0f9a = Yelmo del Campanero
# Bellwarden's Plate
items-bellwarden_plate-name-7b8d99ee12 = Coraza del Campanero
# Bellwarden's Seal
items-bellwarden_seal-name-9f81d8ee3e = Sello del Campanero
# Black Psalter
items-black_psalter-name-377fb4c6a2 = Salterio negro
    .gender = m
# Bodkin Quiver
items-bodkin_quiver-name-e0e0531bb4 = Carcaj de punzones
    .gender = m
# Bone Key
items-bone_key-name-e24f870ed0 = Llave de hueso
# It fits one gate on the level where it lay.
items-bone_key-description-cd0fba547c = Abre una puerta del nivel donde estaba.
# Bone Mask
items-bone_mask-name-09619883e8 = Máscara de hueso
    .gender = f
# Bone Shroud
items-bone_shroud-name-e2a2ab2ba5 = Sudario de hueso
    .gender = m
# Boots
items-boots-name-6f8b21affd = Botas
    .gender = fp
# Brigandine
items-brigandine-name-0ef3b387f2 = Brigantina
    .gender = f
# Buckler
items-buckler-name-d2dea10882 = Broquel
    .gender = m
# The Butcher's Apron
items-butchers_apron-name-0ec3d69c81 = El Delantal del Carnicero
# It has never been washed. Rend comes round whenever something dies bleeding.
items-butchers_apron-description-90e6b9c2dd = Nunca se ha lavado. Desgarrar vuelve cada vez que algo muere sangrando.
# Leather Cap
items-cap-name-4d069a314b = Gorro de cuero
    .gender = m
# Chain Mail
items-chain_mail-name-6c99149a39 = Cota de malla
    .gender = f
# Chapbook
items-chapbook-name-ca06ec08b1 = Pliego
    .gender = m
# Chipped Amethyst
items-chipped_amethyst-name-73796c132e = Amatista astillada
# Chipped Emerald
items-chipped_emerald-name-6f62461473 = Esmeralda astillada
# Chipped Ruby
items-chipped_ruby-name-c2f3a67481 = Rubí astillado
# Chipped Sapphire
items-chipped_sapphire-name-0e9e31fcac = Zafiro astillado
# Chipped Topaz
items-chipped_topaz-name-5bb86234bb = Topacio astillado
# Codex
items-codex-name-b1141d6291 = Códice
    .gender = m
# The Comet's Tail
items-comets_tail-name-a2e1f56e50 = La Cola del Cometa
# Grave Step into them. A Meteor is close behind you.
items-comets_tail-description-4742104768 = Métete entre ellos con Paso sepulcral. Un Meteoro te sigue de cerca.
# Barrow Key
items-crypt_key-name-7f6b29d2c2 = Llave del túmulo
# Green with age, and slightly chewed.
items-crypt_key-description-f1615e5534 = Verde de puro vieja, y algo mordida.
# Dagger
items-dagger-name-4586f052e7 = Daga
    .gender = f
# Dawnbringer
items-dawnbringer-name-3c9b2726c1 = Portaauroras
# Cleave is a sunrise, and the ground remembers it.
items-dawnbringer-description-0a93f0a0a6 = Hendidura es un amanecer, y el suelo lo recuerda.
# Death Mask
items-death_mask-name-0fb48a0006 = Máscara mortuoria
    .gender = f
# Doom Blade
items-doom_blade-name-a1a5a220b3 = Hoja funesta
    .gender = f
# Doom Bow
items-doom_bow-name-a4d98ec58e = Arco funesto
    .gender = m
# Doom Staff
items-doom_staff-name-d6ea84d0e8 = Bastón funesto
    .gender = m
# Emerald
items-emerald-name-1f17bb3fbe = Esmeralda
# Field Plate
items-field_plate-name-441c95f221 = Arnés de campaña
    .gender = m
# Fletcher's Folly
items-fletchers_folly-name-18630e19fd = La Locura del Flechero
# He never could make just one. Your plain shot is three.
items-fletchers_folly-description-4b586cddac = Nunca supo hacer solo una. Tu disparo normal son tres.
# Forester's Hood
items-foresters_hood-name-406188416d = Capucha de guardabosques
    .gender = f
# Hadric's Gate Maul
items-gate_maul-name-e4805e87ef = Mazo de guardia de Hadric
    .gender = m
# He pawned it. Drag it onto his portrait.
items-gate_maul-description-e5626870d9 = Lo empeñó. Arrástralo a su retrato.
# The Gatekeeper
items-gatekeeper-name-85d64f484c = El Portero
# Whoever knocks is answered with a Cleave.
items-gatekeeper-description-469751ff5f = A quien llama se le responde con una Hendidura.
# Gnarled Staff
items-gnarled_staff-name-3dbe4516c9 = Bastón nudoso
    .gender = m
# Gorm's Poker
items-gorms_poker-name-ded0f06194 = El Atizador de Gorm
# It has stirred a great many fires. A Fireball keeps burning where it lands.
items-gorms_poker-description-7b22b4303c = Ha avivado muchos fuegos. Una Bola de fuego sigue ardiendo donde cae.
# Gorm's Toothpick
items-gorms_toothpick-name-f9baed2af5 = El Mondadientes de Gorm
# To anyone else, a battle axe. Cleave knocks them senseless.
items-gorms_toothpick-description-5c8dd20c81 = Para cualquier otro, un hacha de batalla. Hendidura los deja sin sentido.
# Grave Mantle
items-grave_mantle-name-44b2c8ce50 = Manto sepulcral
    .gender = m
# Grave Scythe
items-grave_scythe-name-0c1737b78a = Guadaña sepulcral
    .gender = f
# Horned Helm
items-great_helm-name-4e318f0b55 = Yelmo con cuernos
    .gender = m
# Greatsword
items-greatsword-name-3160057887 = Mandoble
    .gender = m
# Greaves
items-greaves-name-457445a9eb = Grebas
    .gender = fp
# Grimoire
items-grimoire-name-1c26f30de7 = Grimorio
    .gender = m
# The Hangman's Knot
items-hangmans_knot-name-4afc46cd8f = El Nudo del Verdugo
# Wither draws tight, and gathers them in.
items-hangmans_knot-description-32c6e71ac2 = Marchitar se aprieta y los reúne.
# Harvest Moon
items-harvest_moon-name-b277933f9f = Luna de Cosecha
# Siphon goes down the row, and misses nobody.
items-harvest_moon-description-ab894aa045 = Sifón recorre la fila y no se salta a nadie.
# Hazel Rod
items-hazel_rod-name-db3f58c67b = Vara de avellano
    .gender = f
# Headsman's Sword
items-headsmans_sword-name-47c0d1239c = Espada de verdugo
    .gender = f
# Health Potion
items-health_potion-name-c9daa65c4b = Poción de vida
# Restores half of your health. Hard to come by: a merchant has only two for each level that you gain.
items-health_potion-description-8625957934 = Restaura la mitad de tu vida. Difícil de conseguir: un mercader solo tiene dos por cada nivel que subes.
# Heater Shield
items-heater_shield-name-2789f347c8 = Escudo triangular
    .gender = m
# A Hedge Wizard's Primer
items-hedge_primer-name-3cef231189 = Cartilla de un mago rural
# Two spells, in large print. Read it, and they are yours for good.
items-hedge_primer-description-b96816e7fe = Dos hechizos, en letra grande. Léela, y serán tuyos para siempre.
# Iron Helm
items-helm-name-5aae2ada73 = Yelmo de hierro
    .gender = m
# Hobnail Boots
items-hobnail_boots-name-31db808d10 = Botas claveteadas
    .gender = fp
# Wool Hood
items-hood-name-3551a07203 = Capucha de lana
    .gender = f
# Horn Bow
items-horn_bow-name-287a2c9a4c = Arco de cuerno
    .gender = m
# Hunting Bow
items-hunting_bow-name-e158fe7a9f = Arco de caza
    .gender = m
# Hunting Quiver
items-hunting_quiver-name-21fab0026f = Carcaj de caza
    .gender = m
# Iron Key
items-iron_key-name-6ae5d7380d = Llave de hierro
# King's Bow
items-kings_bow-name-a1442f2782 = Arco real
    .gender = m
# King's Chain
items-kings_chain-name-5c51b492ee = Cadena real
    .gender = f
# King's Greaves
items-kings_greaves-name-bc1440ab26 = Grebas reales
    .gender = fp
# King's Helm
items-kings_helm-name-e2b7b76b97 = Yelmo real
    .gender = m
# King's Plate
items-kings_plate-name-5d9fbf1275 = Coraza real
    .gender = f
# King's Quiver
items-kings_quiver-name-3ed366dbae = Carcaj real
    .gender = m
# King's Ring
items-kings_ring-name-7dc9510477 = Anillo real
    .gender = m
# King's Sword
items-kings_sword-name-d98c638f8b = Espada real
    .gender = f
# Kite Shield
items-kite_shield-name-bd68d09220 = Escudo de lágrima
    .gender = m
# Leather Jerkin
items-leather_armour-name-52978fe772 = Jubón de cuero
    .gender = m
# Lich's Visage
items-lich_crown-name-27f2b24551 = Rostro de liche
    .gender = m
# Lich's Shroud
items-lich_shroud-name-66a3a3dc76 = Sudario de liche
    .gender = m
# Flanged Mace
items-mace-name-251eee929b = Maza de aletas
    .gender = f
# Spirit Potion
items-mana_potion-name-0209e81e98 = Poción de espíritu
# Refills whatever your skills spend.
items-mana_potion-description-81a13eb895 = Repone lo que gasten tus habilidades.
# Mantle
items-mantle-name-ee79905318 = Manto
    .gender = m
# The Millstone
items-millstone-name-ee7638cb5e = La Muela
# Whirlwind grinds exceeding small, and throws out the chips.
items-millstone-description-bd1e5dc259 = Torbellino muele muy fino, y escupe las esquirlas.
# Moonbloom Charm
items-moon_charm-name-3ef916a10d = Amuleto de flor de luna
# It is always a little cold, and smells of rain.
items-moon_charm-description-c8f1b9c549 = Siempre está algo frío, y huele a lluvia.
# Moonbloom
items-moonbloom-name-55a8d0fab2 = Flor de luna
# It opens only at dusk.
items-moonbloom-description-7fded04a08 = Solo se abre al anochecer.
# Moorstalker's Boots
items-moorstalker_boots-name-ce5195c83b = Botas de la Acechadora
# For one who never shoots twice from the same place.
items-moorstalker_boots-description-9af294aa08 = Para quien nunca dispara dos veces desde el mismo sitio.
# Moorstalker's Coat
items-moorstalker_coat-name-009267b5e2 = Chaqueta de la Acechadora
# Moorstalker's Antlers
items-moorstalker_helm-name-4421b8fc5c = Cornamenta de la Acechadora
# Moorstalker's Thumb Ring
items-moorstalker_ring-name-2251e8bc3b = Dedil de la Acechadora
# Morning Star
items-morning_star-name-24e300cef7 = Lucero del alba
    .gender = m
# Wren's Mother's Bow
items-mothers_bow-name-00d98447f5 = Arco de la madre de Wren
    .gender = m
# Buried with her, and Wren would like it back. Drag it onto her portrait.
items-mothers_bow-description-4ba5cf45d8 = Lo enterraron con ella, y Wren querría recuperarlo. Arrástralo a su retrato.
# Mourner's Cowl
items-mourners_cowl-name-05706b7923 = Capuz de plañidera
    .gender = m
# The Last Muster
items-muster_helm-name-9f28bd93ce = La Última Revista
# Its old company still turns out for a War Cry.
items-muster_helm-description-6f1042aebe = Su vieja compañía aún acude a un Grito de guerra.
# The North Wind
items-north_wind-name-2f17c20cdf = El Viento del Norte
# Power Shot leaves winter behind it.
items-north_wind-description-aabfd35b7a = Disparo potente deja el invierno tras de sí.
# Ossuary Beads
items-ossuary_beads-name-cef3ba7d69 = Cuentas del Osario
# The dead gather round it, and learn its wearer's spells.
items-ossuary_beads-description-81ae002252 = Los muertos se reúnen a su alrededor y aprenden los hechizos de quien lo lleva.
# Ossuary Mask
items-ossuary_mask-name-240bcdf918 = Máscara del Osario
# Ossuary Shroud
items-ossuary_shroud-name-045ff6182c = Sudario del Osario
# Ossuary Treads
items-ossuary_treads-name-a5745cd9b3 = Calzado del Osario
# The Owl's Hood
items-owls_hood-name-aac32e6371 = La Capucha del Búho
# What you Mark, the sky falls on.
items-owls_hood-description-d0ad46ae72 = Sobre lo que marcas, cae el cielo.
# Packmother's Pelt
items-packmothers_pelt-name-ef7c3a42ce = Piel de la Madre Loba
# They come to the smell of it, taught or not.
items-packmothers_pelt-description-9ec589f93d = Acuden a su olor, enseñados o no.
# Padded Coat
items-padded_coat-name-aba1e9ee16 = Gambesón
    .gender = m
# The Parish Register
items-parish_register-name-8f4c6d3c12 = El Registro Parroquial
# Burials only. Read out a name, and one more gets up.
items-parish_register-description-21e5b7afd9 = Solo entierros. Lee un nombre, y se levanta uno más.
# Pilgrim's Greaves
items-pilgrims_greaves-name-ad102c38e1 = Grebas del Peregrino
# Wherever a Dash ends is holy ground.
items-pilgrims_greaves-description-8e8be7284d = Donde acaba una Arremetida es suelo sagrado.
# Hadric's Pit Sledge
items-pit_sledge-name-a67216bb70 = Almádena de Hadric
    .gender = f
# Whoever he sweeps with it has eyes for nobody else. Drag it onto his portrait.
items-pit_sledge-description-90c3742957 = A quien barre con ella no le quedan ojos para nadie más. Arrástrala a su retrato.
# Plate Armour
items-plate_armour-name-3dcf8aa94c = Armadura de placas
    .gender = f
# Poacher's Due
items-poachers_due-name-e2dbf83bb3 = La Parte del Furtivo
# Gorm was using it to floss. One Multishot, two rabbits.
items-poachers_due-description-6b9adaf5f1 = Gorm lo usaba de hilo dental. Un Disparo múltiple, dos conejos.
# The Powder Keg
items-powder_keg-name-225ea6d795 = El Polvorín
# Do not sit down in it. A Vault shakes a Blast Trap loose.
items-powder_keg-description-c80120e61b = No te sientes con él puesto. Una Voltereta suelta una Trampa explosiva.
# The Queen's Locket
items-queens_locket-name-41dc35bd96 = El guardapelo de la reina
# It holds two small balls of wool.
items-queens_locket-description-00573da72b = Guarda dos bolitas de lana.
# The Ratcatcher's Pipe
items-rat_pipe-name-fec8a987cd = La Flauta del Cazarratas
# It knows four notes, and so does every rat.
items-rat_pipe-description-f7630d0a60 = Se sabe cuatro notas, y todas las ratas también.
# Recurve Bow
items-recurve_bow-name-df3facbe3a = Arco recurvo
    .gender = m
# Reliquary
items-reliquary-name-17e28fcbfd = Relicario
    .gender = m
# Riding Boots
items-riding_boots-name-6f1c351afd = Botas de montar
    .gender = fp
# Threadbare Robe
items-robe-name-1761ff7e46 = Túnica raída
    .gender = f
# Royal Amethyst
items-royal_amethyst-name-1cd20e9605 = Amatista real
# Royal Emerald
items-royal_emerald-name-a4d4c70943 = Esmeralda real
# Royal Ruby
items-royal_ruby-name-273942692e = Rubí real
# Royal Sapphire
items-royal_sapphire-name-3ecb2773a3 = Zafiro real
# Royal Topaz
items-royal_topaz-name-d4898dcad4 = Topacio real
# Ruby
items-ruby-name-f22fc33477 = Rubí
# Sapphire
items-sapphire-name-ea7de95c73 = Zafiro
# Scale Coat
items-scale_coat-name-ec691a8085 = Cota de escamas
    .gender = f
# Field Scythe
items-scythe-name-e665a46ce9 = Guadaña de campo
    .gender = f
# The Sexton's Cowl
items-sextons_cowl-name-7d8596de60 = El Capuz del Sepulturero
# Why dig? What a Corpse Blast kills goes off by itself.
items-sextons_cowl-description-75d8e27542 = ¿Para qué cavar? Lo que mata una Explosión de cadáver estalla solo.
# Short Bow
items-short_bow-name-6dd0c6ad09 = Arco corto
    .gender = m
# Signet
items-signet-name-bd5e547f35 = Sello
    .gender = m
# Silver Ring
items-silver_ring-name-6ed0ec7076 = Anillo de plata
    .gender = m
# Skull Staff
items-skull_staff-name-db94fff91b = Bastón de calavera
    .gender = m
# Trapper's Bow
items-snare_bow-name-7ca51dc288 = Arco de trampero
    .gender = m
# Stag Helm
items-stag_helm-name-6e130b2bfa = Yelmo de ciervo
    .gender = m
# Star-iron Mace
items-star_mace-name-a6c56daaa0 = Maza de hierro estelar
    .gender = f
# Wren's Steel Bow
items-steel_bow-name-626f1c1172 = Arco de acero de Wren
    .gender = m
# Made from a cart spring. Drag it onto her portrait.
items-steel_bow-description-8700a2e3ef = Hecho con la ballesta de un carro. Arrástralo a su retrato.
# Stormglass
items-stormglass-name-e5e3a01402 = Cristal de Tormenta
# It clouds over before a fight. Storm Arrow brings the thunder too.
items-stormglass-description-be2bc8a975 = Se nubla antes de un combate. Flecha de tormenta trae también el trueno.
# Studded Coat
items-studded_coat-name-aebccdeba6 = Chaqueta tachonada
    .gender = f
# Arming Sword
items-sword-name-c8bdd817af = Espada de armas
    .gender = f
# Talisman
items-talisman-name-fdb21be130 = Talismán
    .gender = m
# Thunderhead
items-thunderhead-name-0b0b291313 = Nubarrón
# Smite, and count to one.
items-thunderhead-description-e17e924165 = Castiga, y cuenta hasta uno.
# Topaz
items-topaz-name-88091399b0 = Topacio
# Tower Shield
items-tower_shield-name-b0764e81a6 = Pavés
    .gender = m
# Hearth Scroll
items-town_scroll-name-eb3227a46e = Pergamino del hogar
# Takes you to Emberwick, and leaves a portal there that leads back.
items-town_scroll-description-0e3a610122 = Te lleva a Emberwick, y deja allí un portal de vuelta.
# War Axe
items-war_axe-name-a92ddba013 = Hacha de guerra
    .gender = f
# War Bow
items-war_bow-name-670a82767a = Arco de guerra
    .gender = m
# War Quiver
items-war_quiver-name-17eb343bb7 = Carcaj de guerra
    .gender = m
# War Scythe
items-war_scythe-name-c9f421a499 = Guadaña de guerra
    .gender = f
# The Wasps' Nest
items-wasps_nest-name-ce66ca0836 = El Avispero
# It hums. Multishot hunts them down, and stings.
items-wasps_nest-description-05c888c183 = Zumba. Disparo múltiple los persigue, y pica.
# The Weathervane
items-weathervane-name-ff481121ec = La Veleta
# Struck so often that Chain Lightning now strikes twice.
items-weathervane-description-a055af27d5 = Le han caído tantos que Cadena de rayos ya cae dos veces.
# Wild Crown
items-wild_crown-name-303439eab7 = Corona salvaje
    .gender = f
# Winter's Heart
items-winters_heart-name-c3bc14497c = Corazón del Invierno
# Your Fireball has never been so cold.
items-winters_heart-description-b334481d06 = Tu Bola de fuego nunca estuvo tan fría.
# Worn Bow
items-worn_bow-name-0cbb074cc3 = Arco gastado
    .gender = m
# Worn Staff
items-worn_staff-name-59ab07f74f = Bastón gastado
    .gender = m
# Worn Sword
items-worn_sword-name-dddc949d1c = Espada gastada
    .gender = f
# Wyrmhide
items-wyrmhide-name-67e4315ce2 = Piel de sierpe
    .gender = f
# Yew Longbow
items-yew_bow-name-0bf57864a8 = Arco largo de tejo
    .gender = m
# Ysolde's Ring
items-ysoldes_ring-name-6fa0ad104b = Anillo de Ysolde
# Engraved inside: "Come home."
items-ysoldes_ring-description-42afdc2d20 = Grabado por dentro: «Vuelve a casa».
# The Bellwarden's Harness
sets-bellwarden-name-513de0754a = El Arnés del Campanero
# The Moorstalker's Garb
sets-moorstalker-name-bd41a9dcf1 = El Atuendo de la Acechadora
# The Ossuary Vestments
sets-ossuary-name-79504dfc17 = Las Vestiduras del Osario
# Cast a royal gem
recipes-cast_gem-name-d31960ffe8 = Fundir una gema real
# Cast a handbell
recipes-cast_handbell-name-976613ccc4 = Fundir una campanilla
# It clears the head: a talent point.
recipes-cast_handbell-description-8656e0f7e9 = Despeja la cabeza: un punto de talento.
# Cast an heirloom
recipes-cast_set_piece-name-68a2b0d6d7 = Fundir una herencia
# A piece of your set that you do not carry.
recipes-cast_set_piece-description-c0af1f88ca = Una pieza de tu conjunto que no lleves.
# Cast a relic
recipes-cast_unique-name-c61be28372 = Fundir una reliquia
# A unique that you do not carry.
recipes-cast_unique-description-193ae88d03 = Un objeto único que no lleves.
# Drill a socket
recipes-drill-name-fdba899faf = Taladrar un engarce
# Make rare
recipes-ennoble-name-6c150f37df = Volver raro
# A magic item keeps its affixes, and gains one.
recipes-ennoble-description-e3bacad6dc = Un objeto mágico conserva sus afijos y gana uno.
# Fuse an Amethyst
recipes-fuse_amethyst-name-e71a678af8 = Fusionar una amatista
# Fuse an Emerald
recipes-fuse_emerald-name-2e3612de74 = Fusionar una esmeralda
# Fuse a Royal Amethyst
recipes-fuse_royal_amethyst-name-5be8ba6ac9 = Fusionar una amatista real
# Fuse a Royal Emerald
recipes-fuse_royal_emerald-name-a1723f0075 = Fusionar una esmeralda real
# Fuse a Royal Ruby
recipes-fuse_royal_ruby-name-6a5289004b = Fusionar un rubí real
# Fuse a Royal Sapphire
recipes-fuse_royal_sapphire-name-e5b8c258f2 = Fusionar un zafiro real
# Fuse a Royal Topaz
recipes-fuse_royal_topaz-name-ecb7943748 = Fusionar un topacio real
# Fuse a Ruby
recipes-fuse_ruby-name-00039717de = Fusionar un rubí
# Fuse a Sapphire
recipes-fuse_sapphire-name-ee00dcc250 = Fusionar un zafiro
# Fuse a Topaz
recipes-fuse_topaz-name-4657d6fe89 = Fusionar un topacio
# A wrapped piece of armour
recipes-gamble_armour-name-dfa40cf530 = Una armadura envuelta
# Magic at the least. Hardly worn.
recipes-gamble_armour-description-ef89d544e6 = Mágica como poco. Apenas usada.
# A wrapped jewel
recipes-gamble_jewel-name-063584df69 = Una joya envuelta
# Magic at the least. Do not ask whose.
recipes-gamble_jewel-description-a873957f2c = Mágica como poco. No preguntes de quién.
# A sealed reliquary
recipes-gamble_relic-name-1ccf1e98ed = Un relicario sellado
# Rare at the least. One in two holds a unique or a piece of a set.
recipes-gamble_relic-description-5ce0db49ff = Raro como poco. Uno de cada dos guarda un objeto único o una pieza de conjunto.
# A wrapped weapon
recipes-gamble_weapon-name-ac32ba3bae = Un arma envuelta
# Magic at the least. No refunds.
recipes-gamble_weapon-description-4f3101bd0b = Mágica como poco. No se admiten devoluciones.
# Reforge
recipes-reforge-name-24cf037ae3 = Reforjar
# New affixes for a magic or rare item.
recipes-reforge-description-7708f3ea6e = Afijos nuevos para un objeto mágico o raro.
# Temper a unique weapon
recipes-temper-name-fa1e9c3379 = Templar un arma única
# From then on, its damage grows with your level.
recipes-temper-description-3c4994cf3c = Desde entonces, su daño crece con tu nivel.
# Tolliver's Tonic
recipes-tonic-name-690ae5f057 = Tónico de Tolliver
# To everyone's surprise, it works: an attribute point. Each bottle costs more than the last.
recipes-tonic-description-a5a7752f24 = Para sorpresa de todos, funciona: un punto de atributo. Cada botella cuesta más que la anterior.
# Prise out gems
recipes-unsocket-name-50476f7e34 = Extraer gemas
# On the roof
statuses-aloft-name-0d13ecbd16 = En el techo
# Haste
statuses-altar_haste-name-c895bbc55d = Celeridad
# Luck
statuses-altar_luck-name-0b30426c87 = Suerte
# Wrath
statuses-altar_wrath-name-678b21e283 = Ira
# Warded by his braziers
statuses-barrow_ward-name-f1403658df = Protegido por sus braseros
# Behind shields
statuses-behind_shields-name-01c42c1a19 = Tras los escudos
# Burning
statuses-burning-name-da219d39ef = Quemadura
# Takes a quarter of the blow again each second.
statuses-burning-description-af09471a65 = Recibe cada segundo un cuarto del golpe.
# The Chase
statuses-chasing-name-96d22503ae = La Persecución
# Chilled
statuses-chill-name-627fc47c32 = Frío
# Condemned
statuses-condemned-name-c14bf907ea = Condena
# Cowed
statuses-cowed-name-9862501c60 = Amedrentamiento
# Cursed
statuses-curse-name-36f42b5a43 = Maldición
# Warded
statuses-dark_ward-name-aa171e9075 = Amparo
# Defiant
statuses-defiant-name-b025abc36d = Desafío
# Envenomed
statuses-envenomed-name-495f15df66 = Ponzoña
# Charged
statuses-galvanised-name-c6994c9a63 = Electrización
# Goaded
statuses-goaded-name-0c9a9ce337 = Provocación
# Guard down
statuses-guard_down-name-cbd9c3b0cf = Guardia baja
# Hatching
statuses-hatching-name-1a32030318 = Eclosionando
# Icebound
statuses-icebound-name-c53d0232c3 = Congelación
# Turned to iron
statuses-iron-name-a9e75359e6 = Vuelto de hierro
# Pinned
statuses-pinned-name-91be6e6eaf = Inmovilización
# Poisoned
statuses-poison-name-7fa0d471bd = Envenenamiento
# Each dose deals a fifth of the blow again each second.
statuses-poison-description-7cc98db2cd = Cada dosis inflige cada segundo un quinto del golpe.
# Marked
statuses-quarry-name-808501070e = Marca
# Rallied
statuses-rallied-name-e320952c40 = Ánimo
# Ravenous
statuses-ravenous-name-d2869a2885 = Voracidad
# Reeling
statuses-reeling-name-48691193e7 = Tambaleo
# Bleeding
statuses-rent-name-56e78f76ac = Sangrado
# Resonance
statuses-resonance-name-fc8b0a3c39 = Resonancia
# Ripe
statuses-ripe-name-666ba13523 = Maduro
# Second Wind
statuses-second_wind-name-cd1505a8c0 = Segundo aliento
# Slowed
statuses-slow-name-32e7a3b39b = Lentitud
# Snared
statuses-snared-name-ddfcc02301 = Atrapado
# Stubborn
statuses-stubborn-name-93bb5bd2dc = Terquedad
# You have had enough of dying. It grows with each fall, and lasts until a boss takes one.
statuses-stubborn-description-16043f2d11 = Ya te has cansado de morir. Crece con cada caída, y dura hasta que caiga un jefe.
# Stunned
statuses-stun-name-95a6d6116f = Aturdimiento
# Sundered
statuses-sundered-name-fdb339add4 = Quebranto
# Unseen
statuses-unseen-name-866db07e36 = Sigilo
# Whipped up
statuses-whipped_up-name-85a5d11d6d = Azuzado
# Catching breath
statuses-winded-name-269bb1011f = Respiro
# Spend no breath until this ends, and it all comes back.
statuses-winded-description-4f3746995a = No gastes aliento hasta que termine, y volverá todo.
# Withered
statuses-withered-name-cd9cf59621 = Marchitez
# Woken
statuses-woken-name-237d24af34 = Despierto
# I'm going, I'm going.
characters-crake-lines-337fecb6c3 = Ya voy, ya voy.
# Biscuit has found a bone. It is still moving.
characters-cub-lines-848bee134e = Galleta ha encontrado un hueso. Todavía se mueve.
# Biscuit leans on you.
characters-cub-lines-7ab7eb0e6e = Galleta se apoya en ti.
# Tell him wear a vest.
characters-mum-lines-05b5f91fb1 = Dile que ponga camiseta.
# Tell him not chew things.
characters-mum-lines-a7d9fb7aa1 = Dile que no muerda cosas.
# Do get on. I have not closed my eyes since yesterday, and I have no lids.
characters-queen-lines-8f306926f2 = Daos prisa. No he pegado ojo desde ayer, y no tengo párpados.
# Drip, drip. Lovely.
characters-tam-lines-47f909d4da = Plic, plic. Qué delicia.
# I have nine hundred children. They are no trouble.
characters-tam-lines-ad74060d3b = Tengo novecientos hijos. No dan ninguna guerra.
# I complained about that bell every evening for forty years. I take it all back.
characters-villager_man-lines-dad5674415 = Me quejé de esa campana cada tarde durante cuarenta años. Lo retiro todo.
# They pulled the rope at dusk, same as ever. It swung, and it swung, and it said nothing.
characters-villager_man-lines-137ca5e30f = Tiraron de la cuerda al anochecer, como siempre. Se balanceó, y se balanceó, y no dijo nada.
# My grandfather's in that barrow. I still have his boots. I do hope he isn't coming for them.
characters-villager_man-lines-825efe7290 = Mi abuelo está en ese túmulo. Aún tengo sus botas. Espero que no venga a por ellas.
# Smash any barrel you like, stranger. They're all Tolliver's.
characters-villager_man-lines-29e4309582 = Rompe los barriles que quieras. Son todos de Tolliver.
# Pilgrims, they called themselves. What sort of pilgrim brings a crowbar?
characters-villager_man-lines-a76a8eaf8f = Peregrinos, decían ser. ¿Qué clase de peregrino trae una palanca?
# The hens went to roost at noon. Hens know.
characters-villager_woman-lines-f1f348b7df = Las gallinas se acostaron a mediodía. Las gallinas saben.
# If you're hurt, see Sister Ysolde. She'll scold you, but she won't charge you.
characters-villager_woman-lines-f60389e2d7 = Si tienes heridas, ve a la hermana Ysolde. Te reñirá, pero no te cobrará.
# I've told the children it's a game: who can stay under the bed the longest.
characters-villager_woman-lines-5cf87bd4d1 = Les he dicho a los niños que es un juego: a ver quién aguanta más debajo de la cama.
# Wren can put an arrow through a wedding ring. She did, once. There was no wedding.
characters-villager_woman-lines-2c1b606db5 = Wren puede pasar una flecha por un anillo de boda. Lo hizo una vez. No hubo boda.
# There's a light on the barrow hill. Nobody living lit it.
characters-villager_woman-lines-10b5aee8cd = Hay una luz en la colina del túmulo. No la encendió nadie vivo.
# Every fourth skill that spends fury tolls the harness, which hurts and stuns all round you
sets-bellwarden-bonuses-703e71ec69 = Cada cuarta habilidad que gasta furia hace tañer el arnés, que hiere y aturde a tu alrededor
# Each enemy that the toll hits gives 10 fury, and takes 0.5 s off your cooldowns
sets-bellwarden-bonuses-123d4396a7 = Cada enemigo alcanzado por el tañido da { $n1 } de furia y acorta { $n2 } s tus recargas
# The toll deals +100% damage, and reaches 3 paces further
sets-bellwarden-bonuses-e6e9660ceb = El tañido inflige +{ $n1 } % de daño y llega { $n2 } pasos más lejos
# Vault looses a free Multishot at an enemy nearby
sets-moorstalker-bonuses-3091b13ca3 = Voltereta lanza un Disparo múltiple gratis a un enemigo cercano
# A second Vault, and each kill readies it 1 s sooner
sets-moorstalker-bonuses-96a701da83 = Una segunda Voltereta, y cada muerte la prepara { $n1 } s antes
# Catching your breath gives +35% damage and +20% skill speed for 2.5 s
sets-moorstalker-bonuses-a8928c37ed = Recobrar el aliento da +{ $n1 } % de daño y +{ $n2 } % de velocidad de habilidades durante { $n3 } s
# 35% of your kills raise an archer for 15 s, up to 4 at once
sets-ossuary-bonuses-dff4d71a2d = El { $n1 } % de tus víctimas se alza como arquero durante { $n2 } s, hasta { $n3 } a la vez
# For each servant, +4% spell power and 2% less damage taken
sets-ossuary-bonuses-e197c4afdb = Por cada siervo, +{ $n1 } % de poder mágico y { $n2 } % menos de daño recibido
# Your servants each echo your Fireball, with 12% of its damage, at most every 1.5 s
sets-ossuary-bonuses-eb9b6d4d24 = Cada siervo repite tu Bola de fuego con el { $n1 } % de su daño, como mucho cada { $n2 } s
# Unlock the barrow
quests-bell-steps-e253cf8255 = Abre el túmulo
# Slay the Barrow King
quests-bell-steps-c59a2dd675 = Mata al Rey del Túmulo
# Take the bell's tongue
quests-bell-steps-1a5c12de24 = Toma el badajo
# Return to Emberwick and ring the bell
quests-bell-steps-8bf24f955d = Vuelve a Emberwick y toca la campana
# What He Was Sitting On
quests-below-name-4ba4a6133f = Sobre lo que se sentaba
# Behind the king's hoard, a stair goes down. Its lords wear pieces of older bells, and Maud can use those.
quests-below-description-f233e0574d = Tras el tesoro del rey baja una escalera. Sus señores llevan trozos de campanas más antiguas, y Maud puede aprovecharlos.
# Take the stair behind the king's hoard
quests-below-steps-539abeb886 = Baja la escalera tras el tesoro del rey
# Kill the lord of the third level
quests-below-steps-25481361e5 = Mata al señor del tercer nivel
# Show the shards to Maud
quests-below-steps-1ba63d4086 = Enseña los trozos a Maud
# The Late Shift
quests-brother-name-81f421507f = El turno de noche
# Hob's brother Tam went down the mine a month ago. Hob wants him home, or else at peace.
quests-brother-description-64a97ccb14 = Tam, el hermano de Hob, bajó a la mina hace un mes. Hob lo quiere en casa, o si no, en paz.
# Find Tam in the mine
quests-brother-steps-6874dfc780 = Encuentra a Tam en la mina
# Cut down what Tam has become
quests-brother-steps-533293bf73 = Tala aquello en lo que se ha convertido Tam
# Clear the way back to daylight
quests-brother-steps-709f320ce2 = Ábrete paso hasta la luz del día
# Tell Hob
quests-brother-steps-49f9b8a55e = Cuéntaselo a Hob
# Slightly Chewed
quests-founder-name-e2d55f3595 = Algo mordida
# Gorm has bitten the barrow key. The family that cast it, and the bell, still keeps a foundry in Clinker.
quests-founder-description-ccbf35e9bd = Gorm ha mordido la llave del túmulo. La familia que la fundió, igual que la campana, aún tiene una fundición en Clinker.
# Leave by the east path, and get through Tanglewood
quests-founder-steps-d42740078b = Sal por el sendero del este y cruza La Maraña
# Cross the moor to Clinker
quests-founder-steps-f184c5173f = Cruza el páramo hasta Clinker
# Talk to Maud, the founder
quests-founder-steps-97f2541103 = Habla con Maud, la fundidora
# Only bell metal will turn the lock, and the last of it lies at the bottom of the mine.
quests-founder-journal-6e6f8bd770 = Solo el metal de campana hará girar la cerradura, y el último que queda está en el fondo de la mina.
# Go down to the bottom of the mine
quests-founder-steps-7701ae6e50 = Baja al fondo de la mina
# Kill the Brood Mother
quests-founder-steps-11e05d8c2a = Mata a la Madre de la Nidada
# Take the bell metal
quests-founder-steps-196af0d084 = Toma el metal de campana
# Bring the metal to Maud
quests-founder-steps-1f245c7851 = Lleva el metal a Maud
# Hold the foundry while the key cools
quests-founder-steps-a7220b990b = Defiende la fundición mientras se enfría la llave
# Kill the King's Bailiff
quests-founder-steps-0d123abeea = Mata al Alguacil del Rey
# Collect the key from Maud
quests-founder-steps-853b0becba = Pide la llave a Maud
# The key is whole. The waystones lead back to the wilds.
quests-founder-journal-429858e94f = La llave está entera. Los mojones llevan de vuelta a los yermos.
# The Keybearer
quests-key-name-e29b5586cc = El Llavero
# Go east, and cross the river
quests-key-steps-316d6a0c95 = Ve al este y cruza el río
# Kill Gorm in the robbers' camp
quests-key-steps-43065a1d72 = Mata a Gorm en el campamento de los ladrones
# Take the barrow key
quests-key-steps-0c8d9ba6cb = Toma la llave del túmulo
# Three Hundred Years of Him
quests-locket-name-a4da5b6dc6 = Trescientos años con él
# Queen Aldith cannot sleep without her locket, and the pilgrims' leader has taken it.
quests-locket-description-51621be594 = La reina Aldith no puede dormir sin su guardapelo, y el jefe de los peregrinos se lo ha llevado.
# Take the locket from the First Pilgrim
quests-locket-steps-a8bfedc394 = Quita el guardapelo al Primer Peregrino
# Meet the queen in the King's House
quests-locket-steps-3f37bc9be5 = Reúnete con la reina en la Casa del Rey
# The Miller's Girl
quests-moonblooms-name-9b18cfd762 = La hija del molinero
# Gather moonblooms in the wilds
quests-moonblooms-steps-bf41daa24d = Recoge flores de luna en los yermos
# Bring the moonblooms to Sister Ysolde
quests-moonblooms-steps-9c36ec57c7 = Lleva las flores de luna a la hermana Ysolde
# Next of Kin
quests-powder-name-ec27bf6319 = Pariente más cercana
# Robbers have carried Abel Tolliver's blasting powder into the old quarry. He says that they answer to a lady.
quests-powder-description-080368cd3e = Unos ladrones se han llevado la pólvora de Abel Tolliver a la vieja cantera. Dice que obedecen a una dama.
# Find who leads the robbers in the quarry
quests-powder-steps-6085e29a18 = Averigua quién manda a los ladrones de la cantera
# Survive her grief
quests-powder-steps-3c2fcc8a18 = Sobrevive a su pena
# Tell Abel
quests-powder-steps-d32259f98a = Cuéntaselo a Abel
# Sitting Tenants
quests-tenants-name-a708cda483 = Inquilinos
# Wolves do not leave a good den for nothing. Theirs is south of the road.
quests-tenants-description-2a8ac76780 = Los lobos no dejan una buena guarida sin motivo. La suya está al sur del camino.
# Find out what has taken the wolves' den
quests-tenants-steps-a5b39d9ce0 = Averigua qué ha ocupado la guarida de los lobos
# Evict it
quests-tenants-steps-0f9287d806 = Desahúcialo
# See to the cub
quests-tenants-steps-aa37b31d33 = Ocúpate de la lobezna
# The Toll
quests-toll-name-03d472cd81 = El peaje
# Nan Crake has held the bridge since Tuesday, and regards it as an ancient right.
quests-toll-description-f5fa264847 = Nan Crake controla el puente desde el martes, y lo considera un derecho ancestral.
# Dispute the toll with Nan Crake
quests-toll-steps-83135fc570 = Discute el peaje con Nan Crake
# Decide what becomes of her
quests-toll-steps-e5ce2371b2 = Decide qué será de ella
# Wolves at the Gate
quests-wolves-name-efec06389e = Lobos a las puertas
# Kill the wolves beyond the east gate
quests-wolves-steps-adf9baa95e = Mata a los lobos tras la puerta del este
# Talk to Elder Oswin
quests-wolves-steps-b47d5dab6c = Habla con el anciano Oswin
# Nobody remembers whose altar this is, and the god is not proud. Ask for something.
speeches-altar-text-08cc787016 = Nadie recuerda de quién es este altar, y el dios no es orgulloso. Pide algo.
# Wrath. (Half as much damage again, for a minute)
speeches-altar-choices-7defedfc8a = Ira. (La mitad más de daño, durante un minuto)
# Haste. (Move and act faster, for a minute)
speeches-altar-choices-6258d2dea7 = Celeridad. (Muévete y actúa más deprisa, durante un minuto)
# Luck. (Twice the loot, for a minute)
speeches-altar-choices-4c37a57f25 = Suerte. (El doble de botín, durante un minuto)
# The note sinks into the hill. Far down, something turns over. There are other ways to ring a bell.
speeches-bell_rope-text-f0f1f69663 = La nota se hunde en la colina. Muy abajo, algo se da la vuelta. Hay otras formas de tocar una campana.
# Leave it at that.
speeches-bell_rope-choices-ce4dc794a9 = Dejarlo así.
# Ring the changes. (The Deep is made anew)
speeches-bell_rope-choices-5160064767 = Repicar. (Las Profundidades se rehacen)
# Ring midnight. (The harder difficulty)
speeches-bell_rope-choices-92ab092716 = Tocar la medianoche. (La dificultad mayor)
# Ring dusk. (The usual difficulty)
speeches-bell_rope-choices-5af5101cc1 = Tocar el anochecer. (La dificultad normal)
# My boots. Right. Which way are you headed, after this? No reason.
speeches-crake_robbed-text-eb3ff1ac3c = Mis botas. Bien. ¿Hacia dónde vas después? Por nada.
# Then here's one for nothing: Gorm keeps his powder where he can see it. Hit a keg when he's beside it. Look me up in Clinker.
speeches-crake_spared-text-98ca077057 = Pues ahí va una gratis: Gorm guarda la pólvora donde pueda verla. Dale a un barril cuando esté al lado. Búscame en Clinker.
# All right! Free crossing, today only. Let me walk, and I'll go straight, or near it. I never forget a kindness. I never forget anything.
speeches-crake_yields-text-a49b6e7ff6 = ¡Está bien! Paso libre, solo por hoy. Déjame marchar y seré honrada, o casi. Nunca olvido un favor. Nunca olvido nada.
# Walk, then.
speeches-crake_yields-choices-723f7f52e8 = Márchate, pues.
# There's a toll. Your purse, and your boots.
speeches-crake_yields-choices-344b51add5 = Hay peaje. Tu bolsa y tus botas.
# A cub crawls out from under the bones with the ratcatcher's pipe in her teeth. She has had a bad week because of that pipe, and she means to chew it to bits.
speeches-cub-text-40e6da632c = Una lobezna sale de debajo de los huesos con la flauta del cazarratas entre los dientes. Ha tenido una mala semana por culpa de esa flauta, y piensa hacerla trizas.
# Good girl. (She joins you)
speeches-cub-choices-e1d383ed96 = Buena chica. (Se une a ti)
# Drop it. (A pipe that calls rats to fight for you)
speeches-cub-choices-b29970c60b = Suéltala. (Una flauta que llama a ratas que luchan por ti)
# You came for a bed, I think. It is made up, and it is yours for life. I should warn you that it is right under the bell.
speeches-elder_after-text-abd4d57322 = Venías por una cama, creo. Está hecha, y es tuya de por vida. Debo advertirte de que está justo debajo de la campana.
# He ate the... Well. Maud Clapper will know what to do; her people cast it. The waystones wake as you come near, like ours by the east road. They remember one another.
speeches-elder_chewed-text-ce8514ea43 = Se comió la... En fin. Maud Clapper sabrá qué hacer; la fundió su familia. Los mojones despiertan cuando te acercas, como el nuestro, junto al camino del este. Se recuerdan unos a otros.
# They began as grave robbers. Then something in a grave spoke kindly to them. They believe that he will be grateful.
speeches-elder_cult-text-7f1f8c71ab = Empezaron como ladrones de tumbas. Luego algo en una tumba les habló con amabilidad. Creen que se lo agradecerá.
# Who is the Barrow King?
speeches-elder_cult-choices-4dc97bc942 = ¿Quién es el Rey del Túmulo?
# Tell me where to go.
speeches-elder_cult-choices-6fa9d73744 = Dime adónde ir.
# Then take these instead. This was my son's; he would have said the same fool thing. Put it on, and bring it back with you inside it.
speeches-elder_gift-text-14477fdce9 = Entonces toma esto. Era de mi hijo; él habría dicho la misma tontería. Póntelo, y tráelo de vuelta contigo dentro.
# Ninety crowns. It was for the roof of the hall, but the dead will not mind the drips. Spend it at Tolliver's before you go.
speeches-elder_gold-text-14732ced09 = Noventa coronas. Eran para el tejado del salón, pero a los muertos no les molestarán las goteras. Gástalas donde Tolliver antes de irte.
# A new key? Then only the king is left. The old songs say that he marks the ground before he strikes it. Pride, I suppose. Do not be standing there.
speeches-elder_key-text-f8c8466e4c = ¿Una llave nueva? Entonces solo queda el rey. Las viejas canciones dicen que marca el suelo antes de golpearlo. Orgullo, supongo. No estés ahí.
# He ruled this valley, and thought death a poor reason to stop. Our forebears could not kill him twice, so they cast a bell that he cannot stay awake through. He has had three hundred years to resent it.
speeches-elder_king-text-8efcc9d81d = Gobernó este valle, y la muerte le pareció un mal motivo para dejarlo. Nuestros mayores no pudieron matarlo dos veces, así que fundieron una campana con la que no puede seguir despierto. Ha tenido trescientos años para guardar rencor.
# Why would anyone wake him?
speeches-elder_king-choices-bd11e0af69 = ¿Por qué iba nadie a despertarlo?
# Well fought. Now hear the rest. Our bell keeps the dead of the barrow asleep, and last night some pilgrims climbed the tower and stole its tongue. They have carried it under the hill. The Barrow King is waking.
speeches-elder_tale-text-4127e55033 = Buen combate. Ahora oye el resto. Nuestra campana mantiene dormidos a los muertos del túmulo, y anoche unos peregrinos subieron a la torre y robaron el badajo. Se lo han llevado bajo la colina. El Rey del Túmulo está despertando.
# That is it. That is our own bell's voice, under your arm like a loaf. Don't stand talking to an old man. Ring it!
speeches-elder_tongue-text-2af5222f26 = Es ese. Es la voz de nuestra campana, bajo tu brazo como una hogaza. No te quedes hablando con un viejo. ¡Tócala!
# It grows darker, and I can feel the hill listening. What do you need?
speeches-elder_waiting-text-6db0e9ca69 = Oscurece, y noto que la colina escucha. ¿Qué necesitas?
# Tell me the way again.
speeches-elder_waiting-choices-37bc62e7d3 = Repíteme el camino.
# Nothing. I'm going.
speeches-elder_waiting-choices-fb88544718 = Nada. Ya me voy.
# East, and over the river. They have locked the barrow behind them and left the key at their camp with an ogre called Gorm. Take the key, take back the tongue, and ring our bell.
speeches-elder_way-text-4d8354a81c = Al este, cruzando el río. Han cerrado el túmulo tras ellos y han dejado la llave en su campamento, con un ogro llamado Gorm. Toma la llave, recupera el badajo y toca nuestra campana.
# I have to eat. What does it pay?
speeches-elder_way-choices-d2834032cf = Tengo que comer. ¿Cuánto se paga?
# Keep your coin. You will hear it ring tonight.
speeches-elder_way-choices-fe61917e5f = Guarda tus monedas. La oirás sonar esta noche.
# I'll be back.
speeches-elder_way-choices-5bf51afce4 = Volveré.
# You are armed, and we have wolves at the east gate. Hadric and Wren will go with you. Deal with that, and then I will tell you the bad news.
speeches-elder_wolves-text-8770461647 = Llevas armas, y tenemos lobos en la puerta del este. Hadric y Wren irán contigo. Ocúpate de eso, y luego te daré la mala noticia.
# The wolves are not the bad news?
speeches-elder_wolves-choices-870fbec1df = ¿Los lobos no son la mala noticia?
# I'm on my way.
speeches-elder_wolves-choices-5682524a7c = Voy para allá.
# The wolves are only running from it.
speeches-elder_wolves_worse-text-5b29a30024 = Los lobos solo huyen de ella.
# Honest trade, like I promised. It all fell off a cart. Some of it had to be helped.
speeches-fence_hello-text-fb1d4db15a = Comercio honrado, como prometí. Todo se cayó de un carro. A algunas cosas hubo que ayudarlas.
# Show me.
speeches-fence_hello-choices-f4a12b76bf = Enséñamelo.
# Another time.
speeches-fence_hello-choices-ca08ecf02a = En otra ocasión.
# Hold still. There. The miller's girl has drawn your picture, by the way. You are the one with six legs.
speeches-healer_after-text-e927983b4d = No te muevas. Ya está. Por cierto, la hija del molinero te ha dibujado. Eres lo de las seis patas.
# Moonbloom, and three of them! That will wake the miller's girl, with a few petals over. I can bind those into a charm for your spells. Or you may have my ring, which has kept me alive through worse than this.
speeches-healer_blooms-text-bfb125fc9f = ¡Flor de luna, y tres! Eso despertará a la hija del molinero, y sobrarán unos pétalos. Con ellos puedo hacer un amuleto para tus hechizos. O puedes quedarte mi anillo, que me ha mantenido viva en cosas peores.
# The charm. (Spell power, and cheaper, quicker skills)
speeches-healer_blooms-choices-4bd1036d5b = El amuleto. (Poder mágico, y habilidades más baratas y rápidas)
# The ring. (Health and armour)
speeches-healer_blooms-choices-f23eb7856d = El anillo. (Vida y armadura)
# Stand still and let me look at you. There. I mend anyone who can walk to my door, and I ask nothing for it. Although, if you are going east...
speeches-healer_hello-text-2f0f037d0e = No te muevas y deja que te mire. Ya está. Curo a todo el que llegue andando a mi puerta, y no pido nada a cambio. Aunque, si vas al este...
# What do you need?
speeches-healer_hello-choices-879c8b35c8 = ¿Qué necesitas?
# Thank you, Sister. Not now.
speeches-healer_hello-choices-ad862035c3 = Gracias, hermana. Ahora no.
# No. Well. She has a little time, I think. Come back if you find that you have some too.
speeches-healer_refused-text-a38968907e = No. Bueno. Le queda algo de tiempo, creo. Vuelve si ves que a ti también.
# The miller's girl saw something at her window last night, and has not woken since. Moonbloom would bring her back. It grows in the wilds, in old and lonely places. I need three.
speeches-healer_task-text-24fb079681 = La hija del molinero vio algo en su ventana anoche, y no ha despertado desde entonces. La flor de luna la traería de vuelta. Crece en los yermos, en lugares viejos y solitarios. Necesito tres.
# I'll find them.
speeches-healer_task-choices-b78d914ad6 = Las encontraré.
# I have no time to pick flowers.
speeches-healer_task-choices-35a211feba = No tengo tiempo de recoger flores.
# Look for a single white flower, like a star on a green stalk. Not the glowing toadstools. And try not to bleed on it.
speeches-healer_thanks-text-f1db220891 = Busca una sola flor blanca, como una estrella sobre un tallo verde. No las setas que brillan. Y procura no sangrarle encima.
# There, you are whole again. The girl still sleeps. Three moonblooms, when you can.
speeches-healer_waiting-text-5becb3fba1 = Ya está, de una pieza otra vez. La niña sigue dormida. Tres flores de luna, cuando puedas.
# Wear it well. And listen: do you hear that, through the wall? That is a child demanding her supper.
speeches-healer_woken-text-beb42af5cd = Llévalo con salud. Y escucha: ¿oyes eso, al otro lado de la pared? Es una niña exigiendo la cena.
# I've gone right off mushrooms.
speeches-hob_after-text-061b796800 = Les he tomado manía a las setas.
# It's done, then. Did he say anything? No, don't. Here. We were saving for a farm, and he never would have liked it.
speeches-hob_cut-text-947106216b = Está hecho, entonces. ¿Dijo algo? No, déjalo. Toma. Ahorrábamos para una granja, y a él nunca le habría gustado.
# Going down? My brother Tam stayed on for the late shift. That was a month ago. If the rot has got him, don't leave him like that. I have something put by for whoever sees to it.
speeches-hob_hello-text-f7668c5934 = ¿Vas a bajar? Mi hermano Tam se quedó al turno de noche. De eso hace un mes. Si lo ha atrapado la podredumbre, no lo dejes así. Tengo algo guardado para quien se encargue.
# Happy? Tam? Then it is certainly not him. Still... nine hundred, you say. I'm an uncle. I shall need my savings for birthdays.
speeches-hob_left-text-13f2d9d97e = ¿Feliz? ¿Tam? Entonces seguro que no es él. Aun así... novecientos, dices. Soy tío. Necesitaré los ahorros para los cumpleaños.
# Short fellow. Big hat. Never liked the sun.
speeches-hob_waiting-text-cbef7858b9 = Bajito. Sombrero grande. Nunca le gustó el sol.
# Grave goods! One careful owner, who is in no position to object.
speeches-late_again-text-1e569ff420 = ¡Ajuar funerario! Un solo dueño, muy cuidadoso, que no está en condiciones de protestar.
# Show me your wares.
speeches-late_again-choices-ec9c5783c2 = Enséñame tu género.
# What is under the counter?
speeches-late_again-choices-c38b0e9738 = ¿Qué hay bajo el mostrador?
# Tolliver's of the Barrow! You will have met my grandsons. They told me that I could not take it with me, and I have never liked being told.
speeches-late_hello-text-4108c923d9 = ¡Casa Tolliver del Túmulo! Ya conocerás a mis nietos. Me dijeron que no podría llevármelo conmigo, y nunca me ha gustado que me digan las cosas.
# Rest in peace.
speeches-late_hello-choices-3c08f628ed = Descansa en paz.
# There it is! Right through the back teeth. Sleep well, Grandfather. I am keeping the boots.
speeches-man_after-text-e069c6a366 = ¡Ahí está! Hasta las muelas. Duerme bien, abuelo. Me quedo las botas.
# If he asks who made the bell, we have moved.
speeches-maud_after-text-cae48d13cd = Si pregunta quién hizo la campana, nos hemos mudado.
# Behind you.
speeches-maud_busy-text-a10aa2fa85 = Detrás de ti.
# That is my great-great-grandmother's key, and those are tooth marks. No, don't tell me. I can cast it again, but only in bell metal, and the last of that is at the bottom of our mine.
speeches-maud_hello-text-16e7436f06 = Esa es la llave de mi tatarabuela, y eso son marcas de dientes. No, no me lo cuentes. Puedo volver a fundirla, pero solo en metal de campana, y el último que queda está en el fondo de nuestra mina.
# Why has nobody fetched it?
speeches-maud_hello-choices-5bd1a35326 = ¿Por qué no ha ido nadie a buscarlo?
# Then I'll go down.
speeches-maud_hello-choices-7bdbf64164 = Entonces bajaré.
# One key. Keep it away from ogres. There was a drop left over, so I have made you something too. The waystone will take you back to the wilds.
speeches-maud_key-text-7438039c0e = Una llave. Mantenla lejos de los ogros. Sobró una gota, así que también te he hecho algo. El mojón te llevará de vuelta a los yermos.
# Oh, that's the stuff. Now listen: it sings as it cools, and every dead thing for a mile will come to complain. You will have to keep them off for a minute.
speeches-maud_metal-text-9efd4d4ed4 = Ah, esto sí. Ahora escucha: canta al enfriarse, y todo lo muerto en una milla vendrá a quejarse. Tendrás que contenerlos un minuto.
# Pour it.
speeches-maud_metal-choices-1edf0a8b24 = Viértelo.
# Let me do some shopping first.
speeches-maud_metal-choices-d154d4b841 = Déjame hacer unas compras antes.
# Something has laid eggs on it. Burst those first, if you want my advice. And if she goes up on the roof, do not stand and wonder where she will come down.
speeches-maud_mine-text-2c5e19b9d6 = Algo ha puesto huevos encima. Revienta esos primero, si quieres mi consejo. Y si sube al techo, no te quedes pensando dónde caerá.
# These are older than ours. So there were other bells, and other things that had to be kept asleep. I would rather not think about it. What shall I make?
speeches-maud_shards-text-3bd2259e32 = Estos son más viejos que la nuestra. Así que hubo otras campanas, y otras cosas que había que mantener dormidas. Prefiero no pensarlo. ¿Qué te hago?
# Show me the moulds.
speeches-maud_shards-choices-d483f0498f = Enséñame los moldes.
# We cast bells, keys and door knockers, when we have the metal. We do not have the metal. Good evening.
speeches-maud_stranger-text-81e168efc6 = Fundimos campanas, llaves y aldabas, cuando tenemos metal. No tenemos metal. Buenas noches.
# You opened the barrow, and the key crumbled? So it is standing open. Lovely. I can cast another, but only in bell metal, and the last of that is at the bottom of our mine.
speeches-maud_unlocked-text-a88ba4fd58 = ¿Abriste el túmulo y la llave se deshizo? O sea, que está abierto. Estupendo. Puedo fundir otra, pero solo en metal de campana, y el último que queda está en el fondo de nuestra mina.
# The furnace is hot and the mould is dry. Sit by the fire a moment; you are dripping on my sand.
speeches-maud_waiting-text-93f9a7d322 = El horno está caliente y el molde, seco. Siéntate un momento junto al fuego; me estás mojando la arena.
# The hero of Emberwick shops at Tolliver's! I am having a sign painted.
speeches-merchant_after-text-adace111ad = ¡Quien salvó Emberwick compra en Casa Tolliver! He encargado un letrero.
# Let us never find out. Here: a scroll, two potions, and my warm regards. All free, and please do not spread that about either.
speeches-merchant_bribe-text-5a5e65036f = No lo averigüemos nunca. Toma: un pergamino, dos pociones y mis mejores deseos. Todo gratis, y por favor, eso tampoco lo cuentes.
# Now show me your wares.
speeches-merchant_bribe-choices-4f186a1478 = Ahora enséñame tu género.
# Good evening, Bram.
speeches-merchant_bribe-choices-3eb2ce8bd1 = Buenas noches, Bram.
# Tolliver's is open! End of the world, everything must go. At the usual prices.
speeches-merchant_hello-text-d02afcb45d = ¡Casa Tolliver está abierta! Fin del mundo, liquidación total. A los precios de siempre.
# Did you see the pilgrims?
speeches-merchant_hello-choices-c62531948d = ¿Viste a los peregrinos?
# Lovely customers. Paid in very old coins. They bought rope, a ladder, a crowbar, some poppy syrup and a sack about the size of a... ah.
speeches-merchant_pilgrims-text-2bf130e522 = Unos clientes encantadores. Pagaron con monedas muy antiguas. Compraron cuerda, una escalera, una palanca, jarabe de amapola y un saco del tamaño de un... ah.
# I wonder what Hadric would say to that.
speeches-merchant_pilgrims-choices-5d4956ad77 = Me pregunto qué diría Hadric de eso.
# You couldn't have known.
speeches-merchant_pilgrims-choices-cb8e3053c2 = No podías saberlo.
# I could, you know. I gift-wrapped the crowbar. Take this, and keep it between yourself and my mistakes.
speeches-merchant_thanks-text-3a324bede3 = Sí que podía. Envolví la palanca para regalo. Toma esto, y mantenlo entre mis errores y tú.
# Wipe feet. You come by river road? You see my Gorm? He has job now, with key. He never writes. Mum has made him a lunch.
speeches-mum_hello-text-f137c6d29f = Limpia pies. ¿Vienes por camino del río? ¿Ves a mi Gorm? Ahora tiene trabajo, con llave. Nunca escribe. Mamá le ha hecho almuerzo.
# I killed him. I'm sorry.
speeches-mum_hello-choices-64755eaa5d = Lo maté. Lo siento.
# He's doing very well. I'll take it to him.
speeches-mum_hello-choices-1267eb7704 = Le va muy bien. Yo se lo llevo.
# Good boy, Gorm. Mum can retire. Here: is whole ox, in a bap. (You eat it round the corner, and gain four attribute points.)
speeches-mum_pleased-text-0b604c4499 = Buen chico, Gorm. Mamá puede jubilarse. Toma: es buey entero, en bollo. (Te lo comes al doblar la esquina, y ganas cuatro puntos de atributo.)
# Tolliver's of Clinker! No connection with my brother, except that we fix the prices together.
speeches-pedlar_hello-text-83602bfd16 = ¡Casa Tolliver de Clinker! Nada que ver con mi hermano, salvo que pactamos los precios.
# A customer, and armed! Robbers have all my blasting powder in the old quarry, behind the forge. I don't need it back. I only need them to stop selling it cheaper.
speeches-pedlar_robbed-text-8e83791c18 = ¡Clientela, y con armas! Los ladrones tienen toda mi pólvora en la vieja cantera, detrás de la forja. No la quiero de vuelta. Solo quiero que dejen de venderla más barata.
# I'll have a word. Show me your wares.
speeches-pedlar_robbed-choices-0cb2b05b00 = Hablaré con ellos. Enséñame tu género.
# I'll have a word.
speeches-pedlar_robbed-choices-a3ad5d1514 = Hablaré con ellos.
# I heard the bangs from here. Every one of them was eleven crowns. Take these potions, before I add it up.
speeches-pedlar_thanks-text-6474635d7d = Oí los estallidos desde aquí. Once coronas cada uno. Toma estas pociones, antes de que eche la cuenta.
# You are here about my husband. The bell was my idea, you know; it was the only way to get any rest. Now some pilgrim has my locket, and I cannot sleep without it. Bring it to me below.
speeches-queen_hello-text-8d6dc3d2e4 = Vienes por mi marido. La campana fue idea mía, ¿sabes? Era la única forma de descansar. Ahora un peregrino tiene mi guardapelo, y no puedo dormir sin él. Tráemelo abajo.
# A word. Yes. I have been choosing it for three hundred years.
speeches-queen_kept-text-113a6dd057 = Una palabra. Sí. Llevo trescientos años eligiéndola.
# My locket! Give it here, and I shall teach you something before I drop off. Or keep me up, if you dare. I shall be in a foul temper, and I know just whom to take it out on.
speeches-queen_locket-text-ae1a40ff10 = ¡Mi guardapelo! Dámelo, y te enseñaré algo antes de dormirme. O tenme despierta, si te atreves. Estaré de un humor pésimo, y sé muy bien con quién pagarlo.
# Sleep well. (A talent point)
speeches-queen_locket-choices-2bdc7cd6ca = Dormid bien. (Un punto de talento)
# After you have had a word with him. (She fights the king)
speeches-queen_locket-choices-4a313a79b2 = Después de que le digáis una palabra. (Lucha contra el rey)
# Bless you. Put out his braziers, and when he calls for silence, get behind a pillar. It is what I always did.
speeches-queen_rested-text-6a01ca8572 = Que el cielo te lo pague. Apaga sus braseros, y cuando pida silencio, ponte tras una columna. Es lo que yo hacía siempre.
# Wolves leap, so don't think you're safe at ten paces. Spiders come in heaps; freeze them or burn them. And if the ground under you starts to glow, don't stop to admire it.
speeches-ranger_advice-text-473be268df = Los lobos saltan, así que no te creas a salvo a diez pasos. Las arañas vienen a montones; congélalas o quémalas. Y si el suelo empieza a brillar bajo tus pies, no te pares a admirarlo.
# I looked at every skeleton we broke down there. None of them had her chipped tooth. Good. She always could sleep through anything.
speeches-ranger_after-text-49bf89507f = Miré cada esqueleto que rompimos ahí abajo. Ninguno tenía su diente mellado. Bien. Siempre fue capaz de dormir con cualquier ruido.
# No wind, no birds, and archers who never need to blink. Use the corners. Make them come to us.
speeches-ranger_crypt-text-68b630d01c = Sin viento, sin pájaros, y con arqueros que no necesitan parpadear. Usa las esquinas. Que vengan ellos.
# Nine pairs of boots went east last night, and one pair of bare feet as long as my arm. They weren't even hiding their tracks. I find that rude.
speeches-ranger_hello-text-8e94dceb47 = Anoche fueron al este nueve pares de botas, y un par de pies descalzos largos como mi brazo. Ni siquiera ocultaban el rastro. Me parece una grosería.
# What is out there?
speeches-ranger_hello-choices-ea524a9407 = ¿Qué hay ahí fuera?
# Why come with me?
speeches-ranger_hello-choices-d367f5e520 = ¿Por qué vienes conmigo?
# Kill whoever is chanting first. And shoot the fat ones while they are still among their friends.
speeches-ranger_mine-text-77f38321e2 = Mata primero al que esté cantando. Y dispara a los gordos mientras sigan entre sus amigos.
# My mother is buried under that hill. I was fond of her, and I would like her to stay there.
speeches-ranger_why-text-3f20a8d6c2 = Mi madre está enterrada bajo esa colina. Le tenía cariño, y me gustaría que siguiera allí.
# Did Hob send you? He'll want me put out of my misery. The thing is, I haven't any. It's warm, it's damp, and my back has stopped hurting. I haven't got one.
speeches-tam_hello-text-ba47085422 = ¿Te manda Hob? Querrá que acabes con mi sufrimiento. El caso es que no tengo. Hace calor, hay humedad, y ha dejado de dolerme la espalda. Ya no tengo.
# Then stay. I'll tell him that you have settled.
speeches-tam_hello-choices-6e8706dedb = Quédate, pues. Le diré que has echado raíces.
# That is the mushroom talking. Hold still.
speeches-tam_hello-choices-6696a8126f = Eso lo dice la seta. No te muevas.
# Good of you. That spider eats my little ones, you know. When you meet her, I'll be underfoot.
speeches-tam_left-text-2e3bc5430b = Muy amable. Esa araña se come a mis pequeños, ¿sabes? Cuando te la encuentres, estaré bajo tus pies.
# Not so loud.
speeches-under_the_counter-text-f6bbd52219 = No tan alto.
# In front. Send me in first and they will break their teeth on me while you do the clever part. If I go down, leave me. I get up when I have my wind back.
speeches-warden_advice-text-87fa5b4c97 = Delante. Mándame primero, y se romperán los dientes conmigo mientras tú haces lo ingenioso. Si caigo, déjame. Me levanto cuando recupero el resuello.
# A king. I hit a king with a hammer. They will be sick of hearing it by midwinter.
speeches-warden_after-text-a0140a0690 = Un rey. Le he dado a un rey con un martillo. Para el solsticio estarán hartos de oírlo.
# My gran said the Barrow King was slow to swing and never missed. So when he lifts that blade, be somewhere else.
speeches-warden_crypt-text-a883d4a3bd = Mi abuela decía que el Rey del Túmulo era lento al golpear y nunca fallaba. Así que cuando alce esa hoja, estate en otra parte.
# No. It was the fault of whoever put poppy in my ale. But I did have four.
speeches-warden_fault-text-56a4db1f12 = No. Fue culpa de quien me echó amapola en la cerveza. Pero me tomé cuatro.
# Nineteen years I have kept that gate, and the one night it mattered I was asleep. Point me at something. I would like to hit it.
speeches-warden_hello-text-717a5d46c7 = Diecinueve años guardando esa puerta, y la única noche que importaba estaba dormido. Señálame algo. Me gustaría darle.
# How do you like to fight?
speeches-warden_hello-choices-63a6a00a3f = ¿Cómo te gusta luchar?
# It wasn't your fault.
speeches-warden_hello-choices-0b4227e194 = No fue culpa tuya.
# If one of them glows and has a name longer than mine, watch it a moment before you wade in. They each have one trick, and they're very proud of it.
speeches-warden_mine-text-e02f7f2438 = Si uno brilla y tiene un nombre más largo que el mío, obsérvalo un momento antes de lanzarte. Cada uno tiene un truco, y está muy orgulloso de él.
# Did you ever hear anything so lovely? Flat as a griddle, same as always. Bless you, stranger.
speeches-woman_after-text-20eccdfcfd = ¿Has oído alguna vez algo tan bonito? Desafinada como una sartén, igual que siempre. Que el cielo te lo pague.
# Under the hill, the walls grind into new places.
say-add178f1aa = Bajo la colina, los muros rechinan hasta nuevos sitios.
# Twelve strokes. Everything under the hill is wide awake.
say-a721865d5f = Doce campanadas. Todo bajo la colina está bien despierto.
# The hill settles, a little.
say-8982216e72 = La colina se calma, un poco.
# I let Nan Crake go. She says that she never forgets a kindness.
note-acb9f7780c = Dejé marchar a Nan Crake. Dice que nunca olvida un favor.
# I took Nan Crake's purse and boots. She says that she never forgets.
note-291b737079 = Le quité a Nan Crake la bolsa y las botas. Dice que nunca olvida.
# She gives you a look, and goes to find her mother.
say-082928b04d = Te lanza una mirada y se va a buscar a su madre.
# I told Gorm's mother the truth.
note-1df9e2e7cc = Le dije la verdad a la madre de Gorm.
# I lied to Gorm's mother, and ate his lunch.
note-1d6fddcef6 = Mentí a la madre de Gorm, y me comí su almuerzo.
# I left Tam to grow. He has promised help against the Brood Mother.
note-939436ef84 = Dejé que Tam siguiera creciendo. Ha prometido ayuda contra la Madre de la Nidada.
# I did as Hob asked.
note-b354c3bc41 = Hice lo que Hob pidió.
# Hadric: "He's bitten the end off. That will never turn. We need the founder, in Clinker."
say-55b7c80d49 = Hadric: «Le ha arrancado la punta de un mordisco. Eso no girará nunca. Necesitamos a la fundidora, en Clinker».
# The altar is still thinking about your last request.
say-547d15752d = El altar sigue pensando en tu última petición.
# Wren: "Somebody has lit the torches. I don't think it was for us."
say-2af2fd4902 = Wren: «Alguien ha encendido las antorchas. No creo que sea por nosotros».
# The key turns once and crumbles. Cold air breathes out of the hill.
say-55383796da = La llave gira una vez y se deshace. La colina exhala aire frío.
# The great bell swings, and makes no sound. Its tongue is gone.
say-fda86f9ccf = La gran campana se balancea sin sonar. Le falta el badajo.
# You hang the tongue, take the rope in both hands, and pull.
say-17c69e3dba = Cuelgas el badajo, agarras la cuerda con las dos manos y tiras.
# The note rolls out over the roofs, across the river and into the hill, and one by one the lights on the barrow go out. The dead lie down. The living, for once, stay up till dawn. Emberwick will ring its bell every dusk for another three hundred years, and nobody will ever complain of the noise.
ending-5c1a18b663 = La nota rueda sobre los tejados, cruza el río y entra en la colina, y una a una se apagan las luces del túmulo. Los muertos se acuestan. Los vivos, por una vez, velan hasta el alba. Emberwick tocará su campana cada anochecer durante otros trescientos años, y nadie volverá a quejarse del ruido.
# Hadric: "Smell that? Wood smoke and ogre. The camp is close."
say-ea45c31a6f = Hadric: «¿Hueles eso? Humo de leña y ogro. El campamento está cerca».
# Hadric: "No time for Oswin, then? In short: robbers stole our bell's tongue and locked it in the barrow, and an ogre has the key."
say-20ecabe506 = Hadric: «¿Sin tiempo para Oswin? En resumen: unos ladrones robaron el badajo y lo encerraron en el túmulo, y un ogro tiene la llave».
# Wren: "I can smell fresh air, off to the east. I had forgotten that it came in other kinds."
say-852dfd96f5 = Wren: «Huelo aire fresco, hacia el este. Había olvidado que lo había de otras clases».
# Hadric: "That's our waystone. It wakes for anyone who walks near, and then any other will bring us home."
say-01371495ab = Hadric: «Ese es nuestro mojón. Despierta para quien pasa cerca, y luego cualquier otro nos traerá a casa».
# Gorm: "Little men said guard key. Little men said nothing about not eating visitors."
say-4b12a8fc35 = Gorm: «Hombrecitos dicen guarda llave. Hombrecitos no dicen nada de no comer visitas».
# The Bailiff: "By order of the king: one key, and the heads of all present."
say-544226ff80 = El Alguacil: «Por orden del rey: una llave, y las cabezas de todos los presentes».
# Nan Crake: "Lads! Those corpses haven't paid!"
say-8523dbf2aa = Nan Crake: «¡Muchachos! ¡Esos cadáveres no han pagado!».
# Nan Crake: "Eleven miles, in my socks. Get them, lads."
say-335107c815 = Nan Crake: «Once millas, en calcetines. A por ellos, muchachos».
# Wren: "Their den is just south of here. Since when do wolves run from rats?"
say-8547fe7356 = Wren: «Su guarida está justo al sur. ¿Desde cuándo huyen los lobos de las ratas?».
# Wren: "Moonbloom. Sister Ysolde has been begging for three of those."
say-fd432df4c3 = Wren: «Flor de luna. La hermana Ysolde anda suplicando tres de esas».
# Wren: "They aren't hunting. They're running from something. Oh. Rats!"
say-c66ef7e731 = Wren: «No están cazando. Huyen de algo. Oh. ¡Ratas!».
# Someone, deep in the hill, is playing the same four notes on a pipe.
say-fb1221e9d6 = Alguien, en lo hondo de la colina, toca las mismas cuatro notas con una flauta.
# Somewhere ahead, something knocks on the rock, three times, and waits.
say-5194dc179a = Más adelante, algo golpea la roca tres veces, y espera.
# Hadric: "Three hundred years on watch, and not one of them asleep. They're making me look bad."
say-4720a6cc7e = Hadric: «Trescientos años de guardia, y ni uno dormido. Me hacen quedar mal».
# Hadric: "They hanged men here for two hundred years. Buried them shallow, too. It seemed a saving."
say-2265e383ef = Hadric: «Aquí ahorcaron gente durante doscientos años. Y los enterraban poco hondo. Parecía un ahorro».
# Wren: "They're sitting on the kegs. They are actually sitting on them."
say-d51ab5a36b = Wren: «Están sentados en los barriles. De verdad están sentados encima».
# Wren: "That mushroom was on our left a moment ago."
say-b171c50940 = Wren: «Esa seta estaba a nuestra izquierda hace un momento».
# Hadric: "He took all his servants with him. I don't think he asked."
say-34db8e5468 = Hadric: «Se llevó a todos sus criados. No creo que les preguntara».
# Your breath hangs in the air. Nine pairs of boots have left prints in the frost.
say-f5a681c647 = Tu aliento flota en el aire. Nueve pares de botas han dejado huellas en la escarcha.
# Wren: "The paths move in here. I'm not being poetic. I have mapped it four times."
say-444943a922 = Wren: «Aquí los senderos se mueven. No es poesía. Lo he cartografiado cuatro veces».
# Hadric: "Mind the props. And don't sneeze."
say-838dc9192a = Hadric: «Cuidado con los puntales. Y no estornudes».
# Hadric: "He'll not stay down without the bell. Grab the tongue and read that scroll!"
say-b58c4ef4aa = Hadric: «No se quedará tumbado sin la campana. ¡Agarra el badajo y lee ese pergamino!».
# Gorm's Mum: "He was only forty!"
say-ef9b86871b = La mamá de Gorm: «¡Solo tenía cuarenta!».
# Hadric: "There's the lode, behind that big hairy rock." Wren: "Hadric. Count its legs."
say-3f8b683612 = Hadric: «Ahí está la veta, tras esa gran roca peluda». Wren: «Hadric. Cuéntale las patas».
# The key cools
timer-7ce792fb6a = La llave se enfría
# Hob: "The graveyard! That's Aunt Peg, that is!"
say-a67f412656 = Hob: «¡El cementerio! ¡Pero si es la tía Peg!».
# Wren: "The gate!"
say-628924bf3d = Wren: «¡La puerta!».
# Hadric: "They're coming up the shaft. We only just cleaned that."
say-7ffcdd7e35 = Hadric: «Suben por el pozo. Acabábamos de limpiarlo».
# Queen Aldith: "Osric. Do you know what time it is?"
say-b708b6bbdb = Reina Aldith: «Osric. ¿Tú sabes qué hora es?».
# Queen Aldith: "And stay on your own side."
say-95d4e9a5a1 = Reina Aldith: «Y quédate en tu lado».
# The stones are carved with bells, and every one has been scratched out. Something stirs beneath them.
say-b4cc13c214 = Las piedras tienen campanas talladas, y todas han sido raspadas. Algo se agita debajo.
# The moss heaves, and Tam's children climb out of it, on your side.
say-c7048610eb = El musgo se alza, y de él salen los hijos de Tam, de tu parte.
# Tam: "I don't mind. But the rest of me does."
say-88d701acb2 = Tam: «A mí no me importa. Pero al resto de mí, sí».
# The Barrow King: "Hush. Do you hear it? Nothing at all. I have waited so long for nothing at all."
say-8bddb3ebc4 = El Rey del Túmulo: «Chist. ¿Lo oyes? Nada en absoluto. Cuánto he esperado a nada en absoluto».
# Nan Crake: "Toll bridge! It's everything you have, or half for children."
say-b768ffdd2d = Nan Crake: «¡Puente de peaje! Es todo lo que llevéis; los niños, la mitad».
# Sister Ysolde lets nobody leave Emberwick with fewer than two potions.
say-52e83ae6f9 = La hermana Ysolde no deja que nadie salga de Emberwick con menos de dos pociones.
# The Bailiff: "Obstructing an officer. That will be extra."
say-974f0f70d8 = El Alguacil: «Obstrucción a la autoridad. Eso va aparte».
# The Barrow King: "While my fires burn, I cannot die twice."
say-b8334f8ec8 = El Rey del Túmulo: «Mientras ardan mis fuegos, no puedo morir dos veces».
# The Barrow King: "Three hundred years of that bell! I will bring the hill down before I hear it again!"
say-efdb97f88e = El Rey del Túmulo: «¡Trescientos años de esa campana! ¡Hundiré la colina antes que volver a oírla!».
# The Brood Mother looks to the roof. Grit begins to fall.
say-3946c84d4a = La Madre de la Nidada mira al techo. Empieza a caer arenilla.
# Her shriek shakes the cavern, and every puffball swells.
say-9c16953e07 = Su chillido sacude la caverna, y todos los bejines se hinchan.
# The First Pilgrim: "He promised that I would never die! He... ah. I see."
say-be58229e77 = El Primer Peregrino: «¡Prometió que yo nunca moriría! Él... ah. Ya veo».
# Gorm: "Up, lazy men! Gorm's dinner is fighting back!"
say-d4edf713b3 = Gorm: «¡Arriba, vagos! ¡Cena de Gorm se defiende!».
# Gorm: "Fine! Gorm likes his dinner cooked!"
say-d5904dff49 = Gorm: «¡Bien! ¡A Gorm gusta cena cocinada!».
# The Hanged Man: "It was ONE sheep!"
say-dab779aa6a = El Ahorcado: «¡Fue UNA oveja!».
# The Headsman: "Do keep still. It is so much quicker."
say-7c74023d2d = El Verdugo: «No te muevas, por favor. Es mucho más rápido».
# It knocks three times, and the roof answers.
say-05e306b401 = Golpea tres veces, y el techo responde.
# Gorm's Mum: "Look what you made Mum do to ceiling!"
say-f1c57edf98 = La mamá de Gorm: «¡Mira lo que has hecho que mamá haga con techo!».
# Old Tusker squeals, and the family comes running.
say-682d402c21 = Viejo Colmillos chilla, y la familia acude corriendo.
# The Ratcatcher: "Emberwick never paid me, you know. So I kept them!"
say-6602db84da = El Cazarratas: «Emberwick nunca me pagó, ¿sabes? ¡Así que me las quedé!».
# Grull: "Grull dug all this way. Grull is not sharing!"
say-17d9c6bca4 = Grull: «Grull cavó hasta aquí. ¡Grull no comparte!».
# The Usurper: "My brother had the hill. I have everything under it!"
say-2b29579927 = El Usurpador: «Mi hermano tenía la colina. ¡Yo tengo todo lo de debajo!».
# slaughter
tags-68faa0e7f7 = matanza
# elite
tags-8cd44283b5 = élite
# boss
tags-c541ed34a1 = jefe
# ground
tags-7e0ccd57cd = suelo
# marksman
tags-81517c2db1 = tiradora
# harmful
tags-3d8b11b455 = dañino
# ruin
tags-9d4b8829e9 = ruina
# bone
tags-e9a9330064 = hueso
# templar
tags-be2e5bcd46 = templario
# trapper
tags-06b08bbf3d = trampera
# cult
tags-476559e5cd = entre los sectarios
# undead
tags-503fc3df0e = entre los no muertos
# outlaw
tags-3614e33eb3 = entre los forajidos
# beast
tags-c7053f0d80 = entre las bestias
# strike
tags-77ae4e9c8e = golpe
# missile
tags-43684e2600 = proyectil
# arc
tags-896b2666a7 = arco
# nova
tags-8dae0ad6cd = nova
# blast
tags-c0262b455b = explosión
# scenery
tags-8523d33bff = decorado
# summoned
tags-88f2097b6c = invocado
# warder
tags-8630e17efc = entre los protectores
# hedge_wizard
tags-7e292e0563 = mago rural
# arrow
tags-7e1933063c = flecha
# attack
tags-6b93c2a347 = ataque
# The Deep, level 1
dungeons-deep-name-eda927750c = Las Profundidades, nivel { $n1 }
# The Glimmer
dungeons-glimmer-name-a132a502f4 = El Destello
# The Guardrooms
dungeons-guardrooms-name-dd24aeea44 = Los Cuerpos de Guardia
# Gallows Moor
dungeons-moor-name-3a04c7dd33 = Páramo de la Horca
# The Quarry
dungeons-quarry-name-8f3ae13523 = La Cantera
# The Rot
dungeons-rot-name-5696d84c68 = La Podredumbre
# The Servants' Tombs
dungeons-tombs-name-bf5ab0fb89 = Las Tumbas de los Criados
# The Cold Vaults
dungeons-vaults-name-6a321031c2 = Las Criptas Frías
# The Wolves' Den
dungeons-warren-name-b111e061ab = La Guarida de los Lobos
# Tanglewood
dungeons-wood-name-d27d93aecd = La Maraña
# The Old Workings
dungeons-workings-name-2f51c75896 = Las Viejas Galerías
# The King's House
maps-crypt_tmj-title-5d0d354b67 = La Casa del Rey
# Clinker
maps-hamlet_tmj-title-dee48f0884 = Clinker
# The Mother Lode
maps-lair_tmj-title-763c64b4af = La Veta Madre
# Emberwick
maps-village_tmj-title-78fc4d8bc8 = Emberwick
# The Wilds
maps-wilds_tmj-title-cfb8536233 = Los Yermos
# Cut into the plinth: While the bell speaks, we sleep.
maps-crypt_tmj-says-7e9a62f279 = Tallado en el pedestal: Mientras hable la campana, dormimos.
# The First Warden
maps-crypt_tmj-label-0baf687297 = El Primer Guardián
# They washed the dead here. The water has not forgotten.
maps-crypt_tmj-says-641d0f8f60 = Aquí lavaban a los muertos. El agua no lo ha olvidado.
# Cistern
maps-crypt_tmj-label-00bbe680b0 = Cisterna
# The cloth still bears the shape of the bell's tongue.
maps-crypt_tmj-says-6e1f375d82 = El paño aún conserva la forma del badajo.
# Defiled altar
maps-crypt_tmj-label-42f34f06ae = Altar profanado
# They dug for gold. Something down there dug back.
maps-crypt_tmj-says-ef86589a45 = Cavaron en busca de oro. Algo ahí abajo cavó hacia ellos.
# Robbers' shaft
maps-crypt_tmj-label-e042ef94d6 = Pozo de los ladrones
# The stone is worn hollow by centuries of waiting.
maps-crypt_tmj-says-acc9ea2b26 = La piedra está ahuecada por siglos de espera.
# The king's throne
maps-crypt_tmj-label-da757f2e59 = El trono del rey
# Waystone
maps-crypt_tmj-label-d7d4fb8b3a = Mojón
# The Deep
maps-crypt_tmj-label-c05b839ec4 = Las Profundidades
# Your strongbox
maps-hamlet_tmj-label-b3d28c6674 = Tu arcón
# The first page: One bell, for Emberwick. A shade flat. Nobody will notice.
maps-hamlet_tmj-says-fdddfb1191 = La primera página: Una campana, para Emberwick. Un pelín desafinada. Nadie lo notará.
# The foundry's ledger
maps-hamlet_tmj-label-495d87d6d0 = El libro de la fundición
# Chalked on the tub: STRUCK BELL METAL. And under that: IT STRUCK BACK.
maps-lair_tmj-says-270dae8ba2 = Con tiza en la vagoneta: DIMOS CON METAL DE CAMPANA. Y debajo: ÉL NOS DIO A NOSOTROS.
# Ore tub
maps-lair_tmj-label-561964217b = Vagoneta
# The Ward Bell
maps-village_tmj-label-71922c8267 = La Campana Protectora
# East: the old bridge. Be home by the bell.
maps-village_tmj-says-b0deed14ce = Este: el puente viejo. Vuelve a casa antes de la campana.
# Signpost
maps-village_tmj-label-ba7899eb9e = Letrero
# Keep to the road for the bridge. Wolves den to the south.
maps-wilds_tmj-says-7c453ae89d = Sigue el camino hasta el puente. Al sur hay lobos.
# East: the bridge. North: the old stones. The third arm is thick with web.
maps-wilds_tmj-says-0de6c54e54 = Este: el puente. Norte: las piedras viejas. El tercer brazo está cubierto de telarañas.
# North: the chapel. East: the barrow.
maps-wilds_tmj-says-33bf91473b = Norte: la capilla. Este: el túmulo.
# East: the barrow. Below it, in charcoal, an arrow south: GORM. KEEP OWT.
maps-wilds_tmj-says-973ac470d4 = Este: el túmulo. Debajo, a carbón, una flecha al sur: GORM. NO PASAR, BETE.
# Here lies the bell's founder. He asked to be buried within earshot.
maps-wilds_tmj-says-fac447ffac = Aquí yace el fundidor de la campana. Pidió ser enterrado donde pudiera oírla.
# Headstone
maps-wilds_tmj-label-55be0f3af8 = Lápida
# North: the barrow. East: Clinker, eventually.
maps-wilds_tmj-says-136992ac2d = Norte: el túmulo. Este: Clinker, tarde o temprano.
# The Barrow
maps-wilds_tmj-label-1df746540e = El Túmulo
# The Den
maps-wilds_tmj-label-cd49ba32d0 = La Guarida
# The gate sinks. Stone grinds on stone.
maps-deep_crypt_barred_vault_tmj-says-9c3f84f412 = La reja se hunde. Piedra rechina contra piedra.
# Lever
maps-deep_crypt_barred_vault_tmj-label-2cbb0164f7 = Palanca
# The relic had keepers.
maps-deep_crypt_reliquary_tmj-says-e5f468c4e7 = La reliquia tenía guardianes.
# Cut into the plinth: Let them lie.
maps-deep_crypt_sleepers_tmj-says-5830d49780 = Tallado en el pedestal: Dejadlos yacer.
# The Chamberlain
maps-deep_crypt_sleepers_tmj-label-47530791ed = El Chambelán
# The circle was waiting for one more.
maps-deep_crypt_summoning_tmj-says-6f690cde5a = El círculo esperaba a uno más.
# All round you, the eggs begin to split.
maps-deep_cavern_hatchery_tmj-says-f715116e62 = A tu alrededor, los huevos empiezan a abrirse.
# The stone is warm. Something answers it.
maps-deep_cavern_old_stones_tmj-says-9d932861c1 = La piedra está tibia. Algo le responde.
# Black stone
maps-deep_cavern_old_stones_tmj-label-8ad84c41be = Piedra negra
# Wayside altar
maps-country_anywhere_wayside_altar_tmj-label-f1f4ada7c4 = Altar del camino
# Seven stones, they say, for seven who danced at a funeral. The band is still here.
maps-country_moor_dancers_tmj-says-77c58d78a2 = Siete piedras, dicen, por siete que bailaron en un funeral. La orquesta sigue aquí.
# A voice in the bracken: "Told you. They always stop for the chest."
maps-country_wood_broken_cart_tmj-says-23af86903d = Una voz entre los helechos: «Te lo dije. Siempre se paran por el cofre».
# Clinker, by the wood and the moor. Added later: NOT AFTER DARK. Later still: OR BEFORE.
maps-country_wood_from_the_wilds_tmj-says-8f156f4239 = Clinker, por el bosque y el páramo. Añadido después: NO DE NOCHE. Más tarde aún: NI DE DÍA.
# Adamant {}
affixes-adamant-name-4572dd9dee =
    { $name } { $gender ->
        [f] adamantina
        [fp] adamantinas
       *[m] adamantino
    }
# Blazing {}
affixes-blazing-name-e7836de43a =
    { $name } { $gender ->
        [fp] llameantes
       *[m] llameante
    }
# Blessed {}
affixes-blessed-name-7896cc630b =
    { $name } { $gender ->
        [f] bendita
        [fp] benditas
       *[m] bendito
    }
# Brutal {}
affixes-brutal-name-4cfcbf4152 =
    { $name } { $gender ->
        [fp] brutales
       *[m] brutal
    }
# Butcher's {}
affixes-butchers-name-20da5a3c5a = { $name } del carnicero
# Commanding {}
affixes-commanding-name-015d612569 = { $name } de mando
# Crackling {}
affixes-crackling-name-83cacf6fdc =
    { $name } { $gender ->
        [fp] crepitantes
       *[m] crepitante
    }
# Cruel {}
affixes-cruel-name-5335c818af =
    { $name } { $gender ->
        [fp] crueles
       *[m] cruel
    }
# Fanged {}
affixes-fanged-name-4762b366bc =
    { $name } { $gender ->
        [f] dentada
        [fp] dentadas
       *[m] dentado
    }
# Fiery {}
affixes-fiery-name-497645143a =
    { $name } { $gender ->
        [f] ígnea
        [fp] ígneas
       *[m] ígneo
    }
# Forked {}
affixes-forked-name-b371ad5c4e =
    { $name } { $gender ->
        [f] bifurcada
        [fp] bifurcadas
       *[m] bifurcado
    }
# Giantslayer's {}
affixes-giantslayers-name-aa916beafe = { $name } matagigantes
# Glacial {}
affixes-glacial-name-2f8d9a811e =
    { $name } { $gender ->
        [fp] glaciales
       *[m] glacial
    }
# Gloaming {}
affixes-gloaming-name-7a8a1ab905 =
    { $name } { $gender ->
        [fp] crepusculares
       *[m] crepuscular
    }
# Hallowed {}
affixes-hallowed-name-ec97e4d897 =
    { $name } { $gender ->
        [f] sagrada
        [fp] sagradas
       *[m] sagrado
    }
# Icy {}
affixes-icy-name-a4087b948d =
    { $name } { $gender ->
        [f] helada
        [fp] heladas
       *[m] helado
    }
# Keen {}
affixes-keen-name-94c3ec0fdc =
    { $name } { $gender ->
        [f] afilada
        [fp] afiladas
       *[m] afilado
    }
# Lingering {}
affixes-lingering-name-f30281e21c =
    { $name } { $gender ->
        [fp] persistentes
       *[m] persistente
    }
# Marksman's {}
affixes-marksmans-name-17c19a95ab = { $name } de tiradora
# Merciless {}
affixes-merciless-name-0c65bcc9b2 =
    { $name } { $gender ->
        [f] despiadada
        [fp] despiadadas
       *[m] despiadado
    }
# {} of Cinders
affixes-of_cinders-name-d8d15cd7aa = { $name } de las cenizas
# {} of Refuge
affixes-of_refuge-name-1fcec8bb91 = { $name } del refugio
# {} of Storms
affixes-of_storms-name-37fa5caab6 = { $name } de las tormentas
# {} of the Adder
affixes-of_the_adder-name-11a7922dfc = { $name } de la víbora
# {} of the Bear
affixes-of_the_bear-name-e56b4a6d90 = { $name } del oso
# {} of the Cat
affixes-of_the_cat-name-428f07dac9 = { $name } del gato
# {} of the Chase
affixes-of_the_chase-name-63a93ebc62 = { $name } de la persecución
# {} of the Crow
affixes-of_the_crow-name-b1a4b43b4b = { $name } del cuervo
# {} of the Fox
affixes-of_the_fox-name-72118a468d = { $name } del zorro
# {} of the Gale
affixes-of_the_gale-name-bbdf212ad0 = { $name } del vendaval
# {} of the Hare
affixes-of_the_hare-name-b19d7b323b = { $name } de la liebre
# {} of the Hearth
affixes-of_the_hearth-name-63c26aedec = { $name } del hogar
# {} of the Herald
affixes-of_the_herald-name-f41933452f = { $name } del heraldo
# {} of the Lantern
affixes-of_the_lantern-name-0795f83185 = { $name } del farol
# {} of the Leech
affixes-of_the_leech-name-b1702d2f53 = { $name } de la sanguijuela
# {} of the Magpie
affixes-of_the_magpie-name-6624c11c92 = { $name } de la urraca
# {} of the Mirror
affixes-of_the_mirror-name-05b2670750 = { $name } del espejo
# {} of the Miser
affixes-of_the_miser-name-ffb2ed2380 = { $name } del avaro
# {} of the Mule
affixes-of_the_mule-name-6aeedbcd74 = { $name } de la mula
# {} of the Oak
affixes-of_the_oak-name-a74a1b916b = { $name } del roble
# {} of the Ogre
affixes-of_the_ogre-name-a18daf64a6 = { $name } del ogro
# {} of the Owl
affixes-of_the_owl-name-570808308e = { $name } del búho
# {} of the Ox
affixes-of_the_ox-name-0100c293fb = { $name } del buey
# {} of the Salamander
affixes-of_the_salamander-name-84f6bdbb48 = { $name } de la salamandra
# {} of the Spring
affixes-of_the_spring-name-db95858609 = { $name } del manantial
# {} of the Swift
affixes-of_the_swift-name-d7aa8b000d = { $name } del vencejo
# {} of the Toad
affixes-of_the_toad-name-6d9c7a662c = { $name } del sapo
# {} of the Urn
affixes-of_the_urn-name-74263f1aec = { $name } de la urna
# {} of the Wall
affixes-of_the_wall-name-6180942b90 = { $name } del muro
# {} of Whispers
affixes-of_whispers-name-67d0c63b81 = { $name } de los susurros
# {} of Winter
affixes-of_winter-name-cdb382ad9e = { $name } del invierno
# {} of Wrath
affixes-of_wrath-name-cb23811386 = { $name } de la ira
# Piercing {}
affixes-piercing-name-0bd1f71447 =
    { $name } { $gender ->
        [fp] perforantes
       *[m] perforante
    }
# Razor {}
affixes-razor-name-1f7d41d2b4 =
    { $name } { $gender ->
        [fp] cortantes
       *[m] cortante
    }
# Ruinous {}
affixes-ruinous-name-622b0bc424 =
    { $name } { $gender ->
        [f] ruinosa
        [fp] ruinosas
       *[m] ruinoso
    }
# Runed {}
affixes-runed-name-e8efe7e3a1 =
    { $name } { $gender ->
        [f] rúnica
        [fp] rúnicas
       *[m] rúnico
    }
# Savage {}
affixes-savage-name-a874395450 =
    { $name } { $gender ->
        [fp] salvajes
       *[m] salvaje
    }
# Serrated {}
affixes-serrated-name-a3166301ce =
    { $name } { $gender ->
        [f] serrada
        [fp] serradas
       *[m] serrado
    }
# Sexton's {}
affixes-sextons-name-38ee160d6f = { $name } de sepulturero
# Smouldering {}
affixes-smouldering-name-f52efcaa3b =
    { $name } { $gender ->
        [fp] humeantes
       *[m] humeante
    }
# Spiked {}
affixes-spiked-name-17fd417220 = { $name } con púas
# Sturdy {}
affixes-sturdy-name-15fd832f4b =
    { $name } { $gender ->
        [f] robusta
        [fp] robustas
       *[m] robusto
    }
# Sweeping {}
affixes-sweeping-name-239b662339 =
    { $name } { $gender ->
        [f] arrolladora
        [fp] arrolladoras
       *[m] arrollador
    }
# {}, Tempered
affixes-tempered-name-4863a421ec = { $name }, con temple
# Templar's {}
affixes-templars-name-ec35150f08 =
    { $name } { $gender ->
        [f] templaria
        [fp] templarias
       *[m] templario
    }
# Thundering {}
affixes-thundering-name-bb23e538da =
    { $name } { $gender ->
        [fp] tonantes
       *[m] tonante
    }
# Poacher's {}
affixes-trappers-name-af3d684286 = { $name } de furtivo
# Vast {}
affixes-vast-name-ba41a587f1 =
    { $name } { $gender ->
        [f] vasta
        [fp] vastas
       *[m] vasto
    }
# Virulent {}
affixes-virulent-name-b4ac326849 =
    { $name } { $gender ->
        [f] virulenta
        [fp] virulentas
       *[m] virulento
    }
# Blinking {}
elites-blinking-name-fcc8dbb503 =
    { $name } { $gender ->
        [f] saltadora
        [fp] saltadoras
       *[m] saltador
    }
# Blood-Drinking {}
elites-blood_drinking-name-95a9c0dd5c = { $name } chupasangre
# Fire-Trailing {}
elites-fire_trailing-name-e314514d7e =
    { $name } { $gender ->
        [f] incendiaria
        [fp] incendiarias
       *[m] incendiario
    }
# Frenzied {}
elites-frenzied-name-54149c1289 =
    { $name } { $gender ->
        [f] frenética
        [fp] frenéticas
       *[m] frenético
    }
# Grave-Waking {}
elites-grave_waking-name-67ee0d67e6 = { $name } alzamuertos
# Ironhide {}
elites-ironhide-name-748dec8291 = { $name } de piel férrea
# Pack-Warding {}
elites-pack_warding-name-b12ec5d787 =
    { $name } { $gender ->
        [f] protectora
        [fp] protectoras
       *[m] protector
    }
# Plague-Spitting {}
elites-plague_spitting-name-4d90b1b3f0 = { $name } escupepeste
# Rat-Ridden {}
elites-rat_ridden-name-4232bc5a34 =
    { $name } { $gender ->
        [f] plagada
        [fp] plagadas
       *[m] plagado
    } de ratas
# Rimebound {}
elites-rimebound-name-c2f6efbc40 =
    { $name } { $gender ->
        [f] escarchada
        [fp] escarchadas
       *[m] escarchado
    }
# Storm-Calling {}
elites-storm_calling-name-6c387d13b6 =
    { $name } { $gender ->
        [f] tormentosa
        [fp] tormentosas
       *[m] tormentoso
    }
# Web-Spinning {}
elites-web_spinning-name-1edeecc8bc = { $name } tejerredes
# Blade-Whirling {}
elites-whirling-name-0186c6d347 = { $name } de hojas giratorias
# Heirloom {}
rarities-rare-names-c59967e1c2 =
    { $name } { $gender ->
        [fp] ancestrales
       *[m] ancestral
    }
# Masterwork {}
rarities-rare-names-cd06611979 =
    { $name } { $gender ->
        [fp] magistrales
       *[m] magistral
    }
# Kingsguard {}
rarities-rare-names-b9c61e24e6 = { $name } de la guardia real
# Dusk-forged {}
rarities-rare-names-03a351a728 = { $name } del ocaso
# Oathsworn {}
rarities-rare-names-38ac95b861 =
    { $name } { $gender ->
        [f] juramentada
        [fp] juramentadas
       *[m] juramentado
    }
# Bellfounder's {}
rarities-rare-names-65c40f3246 = { $name } del fundidor
# The watch calls
quest_begun-f2ed8dcb22 = La guardia llama
# Beaten off
quest_done-1e621c4007 = Rechazados
# {kills} of the enemy slain in {time}
victory_tally-fee2b085e7 = { $kills } enemigos abatidos en { $time }
# The Siege of Emberwick
game-title-1181212978 = El asedio de Emberwick
# Three gates, three hundred men, and ten minutes until dawn.
game-tagline-ba9c7ccadd = Tres puertas, trescientos hombres y diez minutos hasta el alba.
# The barrow has emptied, and the gates are broken. If the ward bell still rings at dawn, the dead must sleep again. The levy waits in the square, knight: lead it.
game-prologue-edef616d2f = El túmulo se ha vaciado y las puertas están rotas. Si la campana aún suena al alba, los muertos tendrán que volver a dormir. La leva espera en la plaza, caballero: guíala.
# Archer
characters-archer-name-bbbc0f3337 = Arquero
    .gender = m
# Shoots over the spears, and does not last without them.
characters-archer-description-ee4b6f3332 = Dispara por encima de las lanzas, y no dura sin ellas.
# Beacon
characters-beacon-name-a394b8803d = Almenara
    .gender = f
# Bell Sister
characters-bell_sister-name-2b2a2695b9 = Hermana de la campana
    .gender = f
# Heals the most hurt of those near her.
characters-bell_sister-description-e3ecf70597 = Cura al más herido de los cercanos.
# Spearman
characters-spearman-name-248cfe27c1 = Lancero
    .gender = m
# Armoured, and strikes from the second rank too.
characters-spearman-description-344ee3c7c0 = Acorazado, y golpea también desde la segunda fila.
# Attack
skills-captains_blow-name-c8e92a1b7a = Ataque
# A wide swing that strikes everything in front of you and throws it back.
skills-captains_cleave-description-51f6314a9e = Un tajo amplio que golpea y repele todo lo que tienes delante.
# Rush out of danger, or into it: whatever stops you is left stunned.
skills-captains_dash-description-a5a46213dd = Sal corriendo del peligro, o lánzate a él: lo que te detenga queda aturdido.
# Bursts on the first thing that it meets and burns all who stand near.
skills-captains_fireball-description-642e6cf530 = Estalla contra lo primero que encuentra y quema a todos los cercanos.
# A ring of ice that bites everything round you and slows it for four seconds.
skills-captains_nova-description-b93c2c7db2 = Un anillo de hielo que muerde todo a tu alrededor y lo ralentiza cuatro segundos.
# Mend
skills-mend-name-be033ce174 = Curar
# Thrust
skills-thrust-name-436608b291 = Estocada
# Volley
skills-volley-name-2041042c60 = Salva
# Mana Potion
items-mana_potion-name-0199239453 = Poción de maná
# Restores most of your mana.
items-mana_potion-description-a0aafbd33e = Restaura casi todo tu maná.
# Beaten down
statuses-beaten-name-f61af9ad9f = Derribado
# The enemy takes you for dead.
statuses-beaten-description-98f6be78c0 = El enemigo te da por muerto.
# While it burns, the farms send men.
characters-beacon-lines-e98a46a74c = Mientras arda, las granjas envían hombres.
# It must ring until dawn.
characters-ward_bell-lines-41c9e9a3ff = Debe sonar hasta el alba.
# Bowmen on the east road
quests-bowmen-name-039bedbcc1 = Arqueros en el camino del este
# Break the bowmen at the east gate
quests-bowmen-steps-4f49e55cc0 = Dispersa a los arqueros en la puerta este
# Ogres on the south road
quests-brutes-name-f2fc5254b9 = Ogros en el camino del sur
# Bring down the ogres at the south gate
quests-brutes-steps-77ef07c3e3 = Derriba a los ogros en la puerta sur
# Drums in the east
quests-feint-name-7071e11488 = Tambores en el este
# Meet them at the east gate
quests-feint-steps-05a0540874 = Hazles frente en la puerta este
# A feint! They come from the west
quests-flank-name-1a98a71820 = ¡Una finta! Vienen por el oeste
# Get back to the west gate
quests-flank-steps-3ff8af7b98 = Vuelve a la puerta oeste
# The whole host, at every gate
quests-host-name-ebd39eb156 = Toda la hueste, en todas las puertas
# Slay the Barrow King, or hold until dawn
quests-host-steps-6992f3031e = Mata al Rey del Túmulo, o resiste hasta el alba
# A swarm from the west
quests-swarm-name-892a9364bf = Un enjambre desde el oeste
# Hold the west gate
quests-swarm-steps-0e186210d0 = Defiende la puerta oeste
# Wolves on the south road
quests-wolves-name-121193ec4d = Lobos en el camino del sur
# Hold the south gate
quests-wolves-steps-9dfc6019a9 = Defiende la puerta sur
# The bell is down, and nothing now will send the dead to sleep. Meet them in the gates, where few can fight at once, and keep the beacons alight.
ending-5489a07184 = La campana ha caído, y ya nada hará dormir a los muertos. Hazles frente en las puertas, donde pocos pueden luchar a la vez, y mantén encendidas las almenaras.
# Bowmen, east
timer-e91e8a042a = Arqueros, este
# Their bows outreach your spears. Answer with your own, or charge them.
say-646e3aeecc = Sus arcos llegan más lejos que tus lanzas. Responde con los tuyos, o carga contra ellos.
# Ogres, south
timer-0e7338a102 = Ogros, sur
# Select archers and right click an ogre, and they will all shoot at it.
say-37447b1578 = Selecciona arqueros y haz clic derecho en un ogro, y todos le dispararán.
# The sun clears the trees with the bell still ringing, and the dead drop where they stand.
ending-6fc6586fe3 = El sol asoma sobre los árboles con la campana aún sonando, y los muertos caen donde están.
# Dawn
timer-716d602787 = Alba
# The east beacon is out. No more men will come to it.
say-bdbab6f3f9 = La almenara del este se ha apagado. No acudirán más hombres a ella.
# Drums, east
timer-46447232cb = Tambores, este
# A great noise, and little dust. Keep a company in hand.
say-8f0302e2d4 = Mucho ruido y poco polvo. Guarda una compañía en reserva.
# The main body, west
timer-5640b0fb28 = El grueso, oeste
# The whole host
timer-fc7abddcf4 = Toda la hueste
# Every man who can walk has come. Share them among the three gates.
say-320617ed07 = Ha venido todo hombre capaz de andar. Repártelos entre las tres puertas.
# The Barrow King falls, and his host falls with him. The bell is still ringing when the sun comes up.
ending-5e9730e241 = El Rey del Túmulo cae, y su hueste con él. La campana sigue sonando cuando sale el sol.
# The south beacon is out. No more men will come to it.
say-67ad47b4f0 = La almenara del sur se ha apagado. No acudirán más hombres a ella.
# A swarm, west
timer-62a6d80727 = Enjambre, oeste
# The beacons have brought men from the farms. Keep all three alight.
say-2bca620fa4 = Las almenaras han traído hombres de las granjas. Mantén las tres encendidas.
# The west beacon is out. No more men will come to it.
say-c2869b60cb = La almenara del oeste se ha apagado. No acudirán más hombres a ella.
# Wolves, south
timer-49ac5af18d = Lobos, sur
# Form up just inside the gate, where few of them can fight at once.
say-b8d78fa0f4 = Formad justo tras la puerta, donde pocos de ellos pueden luchar a la vez.
# The bell is cracking!
say-54ee698bfa = ¡La campana se agrieta!
# You are beaten down. Your men still hear your orders.
say-6e16809442 = Te han derribado. Tus hombres aún oyen tus órdenes.
# They are at the bell!
say-c867669287 = ¡Han llegado a la campana!
# The Gates of Emberwick
maps-siege_tmj-title-796092b5e1 = Las puertas de Emberwick
# Graphics, on restart
setting_backend-4791e04241 = Gráficos, al reiniciar
# Automatic
backend_auto-a42953f102 = Automático
# Vulkan
backend_vulkan-8f4ba5f6b4 = Vulkan
# DirectX 12
backend_dx12-45ba1eac83 = DirectX 12
# OpenGL
backend_opengl-406f21be2e = OpenGL
# {percent}%
percent-e1e54d0e41 = { $percent } %
# You have found none yet
waypoint_none-3d60c4d33c = Aún no has encontrado ninguno
