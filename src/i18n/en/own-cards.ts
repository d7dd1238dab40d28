export const ownCardMessages = {
  pickForCard: 'What goes with this card?',
  scrollCards: 'Scroll down to see every card.',
};
