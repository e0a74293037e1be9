import type { VNode } from 'preact';
import { LIMITS } from '#core/limits';
import { playText, setupText } from '#locales/snakes-page';
import { playerName } from '#snakes/formats/log';
import { MOST_PLAYERS, type Player } from '#snakes/rules/options';
import { Button } from '#web/kit/button';
import { ICONS } from '#web/kit/icon';
import { language, say } from '#web/kit/settings';
import { Token } from '../board/token.tsx';
import { SNAKES_ICONS } from '../icons.ts';

interface PlayersFormProps {
  readonly players: readonly Player[];
  readonly onChange: (players: readonly Player[]) => void;
}

export function PlayersForm({ players, onChange }: PlayersFormProps): VNode {
  const text = say(setupText);
  const change = (seat: number, changes: Partial<Player>): void =>
    onChange(players.with(seat, { ...players[seat], ...changes }));
  return (
    <fieldset class="field">
      <legend>{say(playText).players}</legend>
      {players.map(({ name, computer }, seat) => (
        <div key={seat} class="player-row">
          <Token seat={seat} />
          <div class="field">
            <input
              aria-label={text.nameOf({ seat: seat + 1 })}
              placeholder={playerName(players, seat, language.value)}
              maxLength={LIMITS.nameLength}
              value={name}
              onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
            />
          </div>
          <Button
            label={text.byComputer({ seat: seat + 1 })}
            icon={SNAKES_ICONS.computer}
            iconOnly
            pressed={computer}
            onClick={() => change(seat, { computer: !computer })}
          />
          <Button
            label={text.remove({ seat: seat + 1 })}
            icon={ICONS.close}
            iconOnly
            look="quiet"
            disabled={players.length === 1}
            onClick={() => onChange(players.toSpliced(seat, 1))}
          />
        </div>
      ))}
      <Button
        label={text.addPlayer}
        icon={ICONS.plus}
        disabled={players.length === MOST_PLAYERS}
        onClick={() => onChange([...players, { name: '', computer: false }])}
      />
    </fieldset>
  );
}
