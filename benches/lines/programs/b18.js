function quickestWayUp(ladders, snakes) {
    const links = new Map(ladders.concat(snakes));
    const seen = new Set([1]);
    let current = [1];
    let rolls = 0;

    while (!seen.has(100)) {
        const following = [];
        current.forEach(square => {
            for (let die = 1; die <= 6; die++) {
                const spot = links.get(square + die) || square + die;
                if (spot <= 100 && !seen.has(spot)) {
                    seen.add(spot);
                    following.push(spot);
                }
            }
        });
        current = following;
        rolls++;
    }

    return seen.has(100) ? rolls : -1;
}
