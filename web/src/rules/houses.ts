import { remembered, useRemembered } from "../ui/remembered";

export const MOST_HOUSES = 12;
export const LONGEST_NAME = 30;

/** A set of rules that a player has named. */
export interface House {
  name: string;
  text: string;
}

const kept = remembered("spades.houses", { houses: [] as House[] });

const isHouse = (house: Partial<House> | null): house is House =>
  typeof house?.name === "string" && typeof house.text === "string";
const valid = (houses: unknown) => (Array.isArray(houses) ? houses.filter(isHouse) : []);

export const useHouses = () => valid(useRemembered(kept).houses);

export function forgetHouse(name: string): void {
  kept.set({ houses: valid(kept.get().houses).filter((house) => house.name !== name) });
}

/** Replaces any of the same name. */
export function keepHouse(house: House): void {
  forgetHouse(house.name);
  kept.set({ houses: [...kept.get().houses, house] });
}
