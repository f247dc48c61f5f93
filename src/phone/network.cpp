#include "phone/network.hpp"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <algorithm>

namespace nevasca::phone {

namespace {

bool isIn(const QHostAddress& address, const char* subnet) {
    return address.isInSubnet(QHostAddress::parseSubnet(subnet));
}

/// Most virtual adapters report their type as Ethernet, so they are recognised by name.
bool isVirtual(const Adapter& adapter) {
    static const QRegularExpression names{
        "^(docker|podman|br-|bridge|cni|lx[cd]|veth|virbr|vmnet|vboxnet|u?tun|tap|wg|zt|ppp)|"
        "virtual|vmware|vpn|tailscale|wireguard|zerotier",
        QRegularExpression::CaseInsensitiveOption};
    return adapter.name.contains(names);
}

Adapter::Kind kindOf(const QNetworkInterface& card) {
    if (card.type() == QNetworkInterface::Wifi) {
        return Adapter::Kind::WiFi;
    }
    return card.type() == QNetworkInterface::Ethernet ? Adapter::Kind::Cable : Adapter::Kind::Other;
}

} // namespace

bool isLocal(const QHostAddress& address) {
    static const auto subnets = [] {
        std::vector<QPair<QHostAddress, int>> parsed;
        for (const char* subnet : {"127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16",
                                   "169.254.0.0/16", "::1/128", "fc00::/7", "fe80::/10"}) {
            parsed.push_back(QHostAddress::parseSubnet(subnet));
        }
        return parsed;
    }();
    return std::ranges::any_of(subnets,
                               [&](const auto& subnet) { return address.isInSubnet(subnet); });
}

std::vector<Adapter> systemAdapters() {
    std::vector<Adapter> adapters;
    for (const QNetworkInterface& card : QNetworkInterface::allInterfaces()) {
        if (card.flags().testFlags(QNetworkInterface::IsUp | QNetworkInterface::IsRunning)) {
            for (const QNetworkAddressEntry& entry : card.addressEntries()) {
                adapters.push_back({entry.ip(), card.humanReadableName(), kindOf(card)});
            }
        }
    }
    return adapters;
}

std::vector<Adapter> rankedForPhones(std::vector<Adapter> adapters) {
    std::erase_if(adapters, [](const Adapter& adapter) {
        return adapter.address.protocol() != QAbstractSocket::IPv4Protocol ||
               adapter.address.isLoopback() || !isLocal(adapter.address);
    });
    for (Adapter& adapter : adapters) {
        if (isVirtual(adapter)) {
            adapter.kind = Adapter::Kind::Other;
        }
    }
    // A link-local address means that no router answered. Home routers mostly give 192.168.
    const auto rank = [](const Adapter& adapter) {
        return std::tuple{adapter.kind == Adapter::Kind::Other, adapter.address.isLinkLocal(),
                          adapter.kind, !isIn(adapter.address, "192.168.0.0/16")};
    };
    std::vector<Adapter> ranked;
    for (const Adapter& adapter : adapters) {
        ranked.insert(std::ranges::upper_bound(ranked, rank(adapter), {}, rank), adapter);
    }
    return ranked;
}

} // namespace nevasca::phone
