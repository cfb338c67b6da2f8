#include "window/dialogs/SolverSettingsDialog.h"

#include "ui_SolverSettingsDialog.h"

#include <QPushButton>

SolverSettingsDialog::SolverSettingsDialog(const SolverChoice &solver, const Grid &grid,
                                           QWidget *parent)
    : QDialog(parent)
    , m_ui(std::make_unique<Ui::SolverSettingsDialog>())
    , m_presets(grid.isManhattan() ? allPresets() : QList<Preset>())
{
    m_ui->setupUi(this);
    m_ui->preset->setPlaceholderText(tr("Count as a course does…"));
    for (const Preset &preset : std::as_const(m_presets))
        m_ui->preset->addItem(preset.name);
    m_ui->rows->setRowVisible(m_ui->preset, !m_presets.isEmpty());
    for (const SolverInfo &each : allSolvers())
        m_ui->solver->addItem(each.name());
    m_ui->order->addItem(tr("the race's"));
    std::vector<NeighbourOrder> orders = NeighbourOrder::choices(grid.sideCount());
    if (solver.settings.order
        && std::find(orders.begin(), orders.end(), *solver.settings.order) == orders.end())
        orders.push_back(*solver.settings.order);
    for (const NeighbourOrder order : orders)
        m_ui->order->addItem(QString::fromStdString(order.letters()));
    setSolver(solver);

    connect(m_ui->preset, &QComboBox::activated, this,
            [this](int row) { setSolver(m_presets[row].solver); });
    connect(m_ui->solver, &QComboBox::activated, this,
            [this](int row) { setSolver(m_solver.changedTo(allSolvers()[row])); });
    connect(m_ui->buttons->button(QDialogButtonBox::RestoreDefaults), &QPushButton::clicked, this,
            [this] { setSolver(*m_solver.info); });
    for (QComboBox *box : {m_ui->goal, m_ui->mark, m_ui->heuristic, m_ui->ties, m_ui->order})
        connect(box, &QComboBox::activated, this, &SolverSettingsDialog::readForm);
    connect(m_ui->limit, &QSpinBox::valueChanged, this, &SolverSettingsDialog::readForm);
    connect(m_ui->weight, &QDoubleSpinBox::valueChanged, this, &SolverSettingsDialog::readForm);
}

SolverSettingsDialog::~SolverSettingsDialog() = default;

void SolverSettingsDialog::readForm()
{
    const bool takesNewest = m_ui->ties->currentIndex() == 0;
    const bool isUsual = takesNewest == SolverChoice(*m_solver.info).takesNewestOfEquals();
    m_solver.settings = {
        m_ui->order->currentIndex() > 0 ? std::optional(orderFromText(m_ui->order->currentText()))
                                        : std::nullopt,
        When(m_ui->goal->currentIndex()),
        When(m_ui->mark->currentIndex()),
        m_ui->limit->value() >= 0 ? std::optional(m_ui->limit->value()) : std::nullopt,
        isUsual       ? Ties::Usual
        : takesNewest ? Ties::Newest
                      : Ties::Oldest,
        Heuristic(m_ui->heuristic->currentIndex()),
        qRound(m_ui->weight->value() * SolverSettings::wholeWeight)};
    m_ui->text->setText(m_solver.text());
    const auto preset =
        std::find_if(m_presets.cbegin(), m_presets.cend(),
                     [this](const Preset &each) { return each.solver == m_solver; });
    m_ui->preset->setCurrentIndex(preset == m_presets.cend() ? -1
                                                             : int(preset - m_presets.cbegin()));
}

void SolverSettingsDialog::setSolver(const SolverChoice &solver)
{
    const SolverSettings &settings = solver.settings;
    const QSignalBlocker limitBlocker(m_ui->limit);
    const QSignalBlocker weightBlocker(m_ui->weight);
    m_solver = solver;
    m_ui->solver->setCurrentIndex(int(solver.info - allSolvers().data()));
    m_ui->goal->setCurrentIndex(int(settings.goal));
    m_ui->mark->setCurrentIndex(int(settings.mark));
    m_ui->limit->setValue(settings.limit.value_or(-1));
    m_ui->heuristic->setCurrentIndex(int(settings.heuristic));
    m_ui->weight->setValue(double(settings.weight) / SolverSettings::wholeWeight);
    m_ui->ties->setCurrentIndex(int(!solver.takesNewestOfEquals()));
    m_ui->order->setCurrentIndex(
        settings.order ? m_ui->order->findText(QString::fromStdString(settings.order->letters()))
                       : 0);
    const std::initializer_list<std::pair<Setting, QWidget *>> fields{
        {Setting::Goal, m_ui->goal},     {Setting::Mark, m_ui->mark},
        {Setting::Limit, m_ui->limit},   {Setting::Heuristic, m_ui->heuristic},
        {Setting::Weight, m_ui->weight}, {Setting::Ties, m_ui->ties}};
    for (const auto &[setting, field] : fields)
        m_ui->rows->setRowVisible(field, solver.has(setting));
    readForm();
}
