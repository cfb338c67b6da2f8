#pragma once

// && and || without the short cut. That is a branch, which a processor mispredicts half the time
// where it depends on the toss of a coin.

constexpr bool allOf(auto... conditions)
{
    return (int(conditions) & ...) != 0;
}

constexpr bool anyOf(auto... conditions)
{
    return (int(conditions) | ...) != 0;
}
