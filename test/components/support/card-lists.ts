// Lists as teachers write them.

const pairsOf = (text) => text.split(/\n|; /).map((row) => row.trim().split(' = '));

export const DEFINITIONS = pairsOf(`photosynthesis = How green plants make food from sunlight, air and water
  mitochondria = The parts of a cell that release energy
  evaporation = When a liquid warms up and turns into a gas
  chlorophyll = The green substance that absorbs light
  respiration = Releasing energy from glucose in living cells
  ecosystem = Living things and the place that they share
  osmosis = Water moving through a membrane
  condensation = When a gas cools and turns into a liquid`);

export const FRENCH = pairsOf(`le petit-déjeuner = breakfast; le déjeuner = lunch; le dîner = dinner
  un sandwich au jambon = a ham sandwich; la crème brûlée = custard; l’œuf = egg; le fromage = cheese
  le pain = bread; le beurre = butter; la confiture = jam; le lait = milk; le thé = tea; le café = coffee
  la pomme de terre = potato; les haricots verts = green beans; la fraise = strawberry
  le pamplemousse = grapefruit; la pêche = peach; le gâteau = cake; la glace = ice cream; le poulet = chicken
  le poisson = fish; l’addition = the bill; la cuillère = spoon; la fourchette = fork`);

export const FIFTY = [...FRENCH, ...FRENCH.map((_, index) => [`${index + 2} × 12`, `${(index + 2) * 12}`])];

export const ARABIC =
  pairsOf(`مستشفى = hospital; صباح الخير = good morning; مكتبة = library; طائرة = aeroplane
  الاستقلال = independence; أين محطة القطار من فضلك؟ = Where is the station, please?`);

export const CHINESE =
  pairsOf(`图书馆 = library; 猫 = cat; 谢谢 = thank you; 안녕하세요 선생님 = hello, teacher
  图书馆里有很多很多的书，我每天都去看。 = The library has many books, and I go there every day.; 飞机 = aeroplane`);

export const EMOJI = pairsOf(`🐶 = chien; 🐱 = chat; 🐭 = souris; 🐵 = singe; 👨‍👩‍👧 = famille; ☀️ = soleil`);

export const GERMAN = pairsOf(`Donaudampfschifffahrtsgesellschaft = steamship company; Eichhörnchen = squirrel
  Geschwindigkeitsbegrenzung = speed limit; Streichholzschachtel = matchbox`);

const shape = (alt, markup) => ({
  alt,
  image: `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10" fill="teal">${markup}</svg>`)}`,
});

export const PICTURES = [
  [shape('A round shape', '<circle cx="5" cy="5" r="4"/>'), 'circle'],
  [shape('Three sides', '<path d="M1 9h8L5 1z"/>'), 'triangle'],
  [shape('Four equal sides', '<path d="M1 1h8v8H1z"/>'), 'square'],
  [shape('A leaning box', '<path d="M3 3h7L7 7H0z"/>'), 'parallelogram'],
  [shape('A diamond', '<path d="M5 0l3 5-3 5-3-5z"/>'), 'rhombus'],
];
