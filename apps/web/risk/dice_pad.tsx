// Takes the faces of real dice, one tap each: the attacker's, and then the defender's.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { grouped, msg } from "../../report/page/language";
import { Icon } from "../widgets/icon";
import type { Hands } from "./battle";

interface Props {
  /** The sides of each die in both full hands. */
  wanted: Hands;
  /** When it changes, the faces tapped so far are forgotten. */
  turn: unknown;
  onDice: (dice: Hands) => void;
}

/** Marks the dice of a hand that its player chose not to roll. */
const unrolled = 0;

export function DicePad({ wanted, turn, onDice }: Props): JSX.Element {
  const [tapped, setTapped] = useState({ turn, faces: [] as number[] });
  const faces = tapped.turn === turn ? tapped.faces : [];
  const setFaces = (now: number[]): void => setTapped({ turn, faces: now });
  const sides = [...wanted.attack, ...wanted.defence];
  const hands = [
    { side: "attack", name: msg("Attacker"), from: 0, to: wanted.attack.length },
    { side: "defence", name: msg("Defender"), from: wanted.attack.length, to: sides.length },
  ];
  const hand = hands[faces.length < wanted.attack.length ? 0 : 1];
  const keys = Array.from({ length: sides[faces.length] }, (_, place) => place + 1);

  const add = (...more: number[]): void => {
    const all = [...faces, ...more];
    setFaces(all.length < sides.length ? all : []);
    if (all.length === sides.length) {
      const [attack, defence] = hands.map(({ from, to }) => all.slice(from, to).filter((face) => face !== unrolled));
      onDice({ attack, defence });
    }
  };
  const erase = (): void => setFaces(faces.slice(0, Math.max(0, faces.findLastIndex((face) => face !== unrolled))));
  const takeKey = ({ key }: KeyboardEvent): void => {
    if (key === "Backspace") {
      erase();
    } else if (keys.length <= 9 && keys.includes(Number(key))) {
      add(Number(key));
    }
  };

  return (
    <div class="risk-pad" onKeyDown={takeKey}>
      <div class="risk-slots">
        {hands.map(({ side, name, from, to }) => (
          <div class={`risk-${side}`}>
            <small>{name}</small>
            <ol>
              {sides.slice(from, to).map((size, die) => (
                <li class={faces[from + die] ? "filled" : undefined} aria-current={from + die === faces.length}>
                  {faces[from + die] === unrolled ? "–" : faces[from + die] ?? `d${size}`}
                </li>
              ))}
            </ol>
          </div>
        ))}
      </div>
      <p class="visually-hidden" role="status">
        {msg("{}: die {} of {}", hand.name, grouped(faces.length - hand.from + 1), grouped(hand.to - hand.from))}
      </p>
      <div class={`risk-keys risk-${hand.side}`} role="group" aria-label={msg("The face that the die shows")}>
        {keys.map((face) => <button onClick={() => add(face)}>{face}</button>)}
      </div>
      <div class="risk-buttons">
        <button class="quiet" aria-disabled={faces.length === 0} onClick={erase}>
          <Icon name="erase" />{msg("Erase")}
        </button>
        <button class="quiet" aria-disabled={faces.length === hand.from}
          onClick={() => faces.length > hand.from && add(...Array<number>(hand.to - faces.length).fill(unrolled))}>
          {msg("Rolled no more dice")}
        </button>
      </div>
    </div>
  );
}
