/** Ten colours that shine on a dark grid, with their names. The earlier, the easier to tell apart. */
export const PALETTE = new Map([
    ["#30D5FF", "Cyan"],
    ["#FF8A00", "Orange"],
    ["#FFFFFF", "White"],
    ["#FD0574", "Rose"],
    ["#6060F9", "Blue"],
    ["#FFE600", "Yellow"],
    ["#15917B", "Teal"],
    ["#9F78E2", "Violet"],
    ["#F6A5BE", "Pink"],
    ["#9CDF78", "Lime"],
]);
