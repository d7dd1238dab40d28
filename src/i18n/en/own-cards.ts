export const ownCardMessages = {
  pickPartner: 'What goes with {face}?',
  pickForCard: 'What goes with this card?',
  soundCard: 'Sound {number}',
  showSounds: 'Show sounds as words',
  scrollCards: 'Scroll down to see every card.',
};
