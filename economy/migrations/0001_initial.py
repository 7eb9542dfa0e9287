from django.db import migrations, models


class Migration(migrations.Migration):

    initial = True

    dependencies = [
    ]

    operations = [
        migrations.CreateModel(
            name='Delivery',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('ledger', models.TextField()),
                ('place', models.TextField()),
                ('equipment', models.TextField()),
                ('kind', models.TextField()),
                ('origin', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('due', models.IntegerField()),
                ('rule', models.TextField()),
            ],
            options={
                'verbose_name_plural': 'deliveries',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_delivery_version')],
            },
        ),
        migrations.CreateModel(
            name='EconomyPoints',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
            ],
            options={
                'verbose_name': 'economy points',
                'verbose_name_plural': 'economy points',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_economypoints_version')],
            },
        ),
        migrations.CreateModel(
            name='MachineTools',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('place', models.TextField()),
                ('equipment', models.TextField()),
                ('kind', models.TextField()),
            ],
            options={
                'verbose_name': 'machine tools',
                'verbose_name_plural': 'machine tools',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_machinetools_version')],
            },
        ),
        migrations.CreateModel(
            name='Manpower',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('kind', models.TextField()),
                ('origin', models.TextField()),
            ],
            options={
                'verbose_name': 'manpower',
                'verbose_name_plural': 'manpower',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_manpower_version')],
            },
        ),
        migrations.CreateModel(
            name='Morale',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('kind', models.TextField()),
            ],
            options={
                'verbose_name': 'morale',
                'verbose_name_plural': 'morale',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_morale_version')],
            },
        ),
        migrations.CreateModel(
            name='ResearchCapacity',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
            ],
            options={
                'verbose_name': 'research capacity',
                'verbose_name_plural': 'research capacity',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_researchcapacity_version')],
            },
        ),
        migrations.CreateModel(
            name='ResearchProject',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('name', models.TextField()),
                ('topic', models.TextField()),
                ('capacity', models.BigIntegerField()),
                ('educated', models.BigIntegerField()),
                ('earliest', models.IntegerField()),
                ('latest', models.IntegerField()),
                ('due', models.IntegerField(null=True)),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_researchproject_version')],
            },
        ),
        migrations.CreateModel(
            name='Stock',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('place', models.TextField()),
                ('equipment', models.TextField()),
                ('kind', models.TextField()),
            ],
            options={
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_stock_version')],
            },
        ),
        migrations.CreateModel(
            name='Supply',
            fields=[
                ('id', models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name='ID')),
                ('campaign', models.BigIntegerField(db_column='campaign_id')),
                ('key', models.CharField(max_length=300)),
                ('since', models.IntegerField()),
                ('until', models.IntegerField(default=2147483647)),
                ('nation', models.TextField()),
                ('amount', models.BigIntegerField()),
                ('place', models.TextField()),
            ],
            options={
                'verbose_name': 'supply',
                'verbose_name_plural': 'supply',
                'abstract': False,
                'constraints': [models.UniqueConstraint(fields=('campaign', 'until', 'key'), name='economy_supply_version')],
            },
        ),
    ]
